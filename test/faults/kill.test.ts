import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describeOnBothDatabases, scratchFolder } from '../../libs/event-store/src/testing/scratch';
import { eventually } from '../support/eventually';
import { commandBody, Player, setTax } from '../support/player';
import { ServerProcess } from '../support/server-process';

const GAMES = 4;
const KILLS = 2;
const COMMANDS_BETWEEN_KILLS = 60;

// Each test starts several servers, which on a busy machine takes minutes.
jest.setTimeout(300_000);

let server: ServerProcess;
let scratch;
afterEach(async () => {
  await server.kill();
  await scratch.discard();
});

describeOnBothDatabases('kill -9 in mid-play', (makeScratch) => {
  it('loses no acknowledged command, and lets a retried one act once', async () => {
    scratch = await makeScratch();
    server = await ServerProcess.start({ data: scratch.location.folder, databaseUrl: scratch.location.url });
    const player = await Player.join(server.url);
    const games = [];
    while (games.length < GAMES) games.push({ ...(await player.create()), acknowledged: [] });

    // SetTax is as legal the second time as the first, so only its id keeps a retry from acting twice.
    async function send(game) {
      game.pending ??= commandBody(setTax(['low', 'normal', 'high'][game.acknowledged.length % 3]));
      const reply = await player.command(game.id, game.pending).catch(() => undefined);
      if (!reply) return false;
      game.acknowledged.push({ command: game.pending, reply: reply.body });
      game.pending = undefined;
      return true;
    }

    for (let kill = 0; kill < KILLS; kill++) {
      let left = COMMANDS_BETWEEN_KILLS;
      await Promise.all(
        games.map(async (game) => {
          while (await send(game)) if (--left === 0) void server.kill();
        }),
      );
      expect(left).toBeLessThanOrEqual(0);
      await server.restart();
    }

    for (const game of games) {
      await send(game);
      const taxes = (await player.events(game.id)).slice(2);
      expect(taxes.map(({ version, data }) => [{ version }, data.level])).toEqual(
        game.acknowledged.map(({ command, reply }) => [reply, command.data.level]),
      );
      const [oldest] = game.acknowledged;
      await player.command(game.id, oldest.command).expect(200, oldest.reply);
      const provinces = await player.read(`/api/games/${game.id}/provinces`);
      expect(provinces.find(({ id }) => id === 'latium').tax).toBe(taxes.at(-1).data.level);
    }
  });
});

it('starts in a folder whose first start was killed while the database was being made', async () => {
  scratch = await scratchFolder();
  const data = scratch.location.folder;
  server = new ServerProcess({ data });
  await eventually(() =>
    ['database.unfinished/base', 'database'].some((path) => existsSync(join(data, path))),
  );
  await server.kill();
  await server.restart();
  expect(await (await Player.join(server.url, 'Cato')).read('/api/me')).toMatchObject({ name: 'Cato' });
});
