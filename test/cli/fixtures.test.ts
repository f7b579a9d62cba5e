import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchEmbedded } from '../../libs/event-store/src/testing/scratch';
import { runRound } from '../support/admin';
import { Player } from '../support/player';
import { ServerProcess } from '../support/server-process';
import { annales, ROOT } from './annales';

// What earlier versions wrote, and every later one must open. tools/make-fixtures.ts adds a folder.

const FIXTURES = join(ROOT, 'test/fixtures');
const files = existsSync(FIXTURES) ? readdirSync(FIXTURES, { recursive: true, encoding: 'utf8' }) : [];
const logs = files.filter((file) => file.endsWith('.jsonl'));
const backups = files.filter((file) => file.endsWith('backup.jsonl.gz'));

it('has a log and a backup to open', () => {
  expect(Math.min(logs.length, backups.length)).toBeGreaterThan(0);
});

for (const log of logs) {
  it(`verifies and replays ${log}`, () => {
    const path = join(FIXTURES, log);
    const { lastVersion: version } = JSON.parse(readFileSync(path, 'utf8').split('\n')[0]);
    expect(annales('verify', path, '--json').json()).toMatchObject({ ok: true, version });
    expect(annales('replay', path, '--json').json()).toMatchObject({ version, view: expect.any(Object) });
  });
}

for (const backup of backups) {
  it(`restores ${backup}, and plays on in each of its games`, async () => {
    const path = join(FIXTURES, backup);
    const {
      login,
      adminSecret,
      games,
      readings = {},
    } = JSON.parse(readFileSync(join(path, '../backup.json'), 'utf8'));
    const { location, discard } = await scratchEmbedded();
    let server: ServerProcess | undefined;
    try {
      expect(annales('restore', path, '--data', location.folder)).toMatchObject({ status: 0, stderr: '' });
      server = await ServerProcess.start({ data: location.folder });
      const { findings } = await runRound(new Player(server.url, adminSecret), 'check');
      expect(findings.filter(({ kind }) => ['damaged', 'failed'].includes(kind))).toEqual([]);
      const { body: session } = await new Player(server.url, '').post('/api/sessions', login).expect(201);
      const player = new Player(server.url, session.token);
      for (const [route, reply] of Object.entries<object>(readings)) {
        expect(await player.read(`/api/${route}`)).toMatchObject(reply);
      }
      for (const game of games) await playOn(player, game);
    } finally {
      await server?.stop();
      await discard();
    }
  });
}

/** A finished game goes on from the save that its end made. */
async function playOn(player: Player, { order, ...recorded }) {
  expect(await player.game(recorded.id)).toMatchObject(recorded);
  let { id } = recorded;
  if (recorded.outcome) {
    const { saves } = await player.read(`/api/saves?gameId=${id}`);
    ({ id } = (await player.post(`/api/saves/${saves[0].id}/load`).expect(201)).body);
  }
  const { version } = await player.game(id);
  expect((await player.command(id, order).expect(200)).body.version).toBeGreaterThan(version);
}
