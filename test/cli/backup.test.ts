import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import {
  describeOnPostgres,
  scratchDatabase,
  scratchEmbedded,
} from '../../libs/event-store/src/testing/scratch';
import { Player, setTax } from '../support/player';
import { ServerProcess } from '../support/server-process';
import { annales, annalesOn, expectComplaint, scratchFolder } from './annales';

const folder = scratchFolder();
const file = join(folder.path, 'backup.jsonl.gz');
const scratches = [];
let data, secret, token, game, downloaded, whileRunning;

async function place(makeScratch) {
  scratches.push(await makeScratch());
  return scratches.at(-1).location;
}

async function serving(launch, use) {
  const server = await ServerProcess.start(launch);
  await use(server).finally(() => server.stop());
  return server.ended;
}

async function expectAllThere({ url }) {
  const player = new Player(url, token);
  expect(await player.game(game.id)).toEqual(game);
  await new Player(url, secret).get('/api/admin/games').expect(200);
  await player.command(game.id).expect(200);
}

beforeAll(async () => {
  data = (await place(scratchEmbedded)).folder;
  await serving({ data }, async (server) => {
    secret = await server.adminSecret();
    const player = await Player.join(server.url);
    const { id } = await player.create();
    await player.command(id, setTax('low')).expect(200);
    [token, game] = [player.token, await player.game(id)];
    const reply = await new Player(server.url, secret)
      .get('/api/admin/backup')
      .responseType('blob')
      .expect(200);
    downloaded = folder.write('downloaded', reply.body);
    whileRunning = annales('backup', file, '--data', data);
  });
});
afterAll(() => Promise.all(scratches.map((scratch) => scratch.discard())));

it('points to the admin console while a server holds the folder, and leaves no file', () => {
  expect(whileRunning).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^annales: A running server.*admin console\.\n$/),
  });
  expect(readdirSync(folder.path)).toEqual(['downloaded']);
});

it('writes a file for its owner alone, and replaces it only when asked', () => {
  expect(annales('backup', file, '--data', data, '--json').json()).toMatchObject({
    file,
    rows: { games: 1, events: game.version },
  });
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expectComplaint(['backup', downloaded, '--data', data], downloaded, '--overwrite');
});

it('restores a download, but over data only when asked', async () => {
  expectComplaint(['restore', downloaded, '--data', data], 'already holds data', '--overwrite');
  expect(annales('restore', downloaded, '--data', data, '--overwrite').stdout).toContain(
    'Restored 1 game and',
  );
  const { stderr } = await serving({ data }, expectAllThere);
  expect(stderr).toBe('');
});

it('replaces a lost admin secret', async () => {
  await serving({ data, flags: ['--new-admin-secret'] }, async (server) => {
    await new Player(server.url, await server.adminSecret()).get('/api/admin/games').expect(200);
    await new Player(server.url, secret).get('/api/admin/games').expect(401);
  });
});

it('names a bad file or folder in one line, and makes nothing', () => {
  const nowhere = join(folder.path, 'nowhere');
  const cut = folder.write('cut', readFileSync(downloaded).subarray(0, 2000));
  expectComplaint(['restore', cut, '--data', nowhere], cut, 'cut short');
  expectComplaint(['restore', folder.path, '--data', nowhere], 'this is a folder');
  expectComplaint(['backup', join(folder.path, 'new'), '--data', nowhere], 'There is no database in');
  expect(existsSync(nowhere)).toBe(false);
});

describeOnPostgres('a backup of the embedded database', () => {
  it('is served, even where a server has started before', async () => {
    const { url } = await place(scratchDatabase);
    await serving({ databaseUrl: url }, async () => undefined);
    expect(annalesOn(url, 'restore', downloaded)).toMatchObject({ status: 0, stderr: '' });
    await serving({ databaseUrl: url }, expectAllThere);
  });
});
