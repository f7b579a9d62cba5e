import { verifyLog } from '@annales/engine/verify';
import { findGame } from '@annales/games';
import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { adminOf, runRound } from '../../support/admin';
import { fight, saveSoldier, soldierFile } from '../../support/arena';
import { entriesIn, exported, imported } from '../../support/log-files';
import { expectProblem, type TestServer } from '../../support/test-server';

const BOTH_MINE = [
  { side: 'red', player: 'me' },
  { side: 'blue', player: 'me' },
];

export function describeBattles(server: TestServer) {
  describe('the routes of other games', () => {
    it('neither make a battle nor play on from one', async () => {
      const { host } = server;
      const { id } = await fight(host);
      const forged = { side: 'red', type: 'Fight', data: { rounds: [], forfeit: null } };
      const refusals = [
        await host.post('/api/games', { game: 'arena', seats: BOTH_MINE }),
        await host.command(id, forged),
        await host.post(`/api/games/${id}/saves`, { name: 'Before' }),
        await host.post(`/api/games/${id}/branches`, { version: 3 }),
      ];
      for (const refusal of refusals) expectProblem(refusal, 422, 'not-playable', 'POST /api/arena/battles');
      expect(await host.read(`/api/games/${id}/moments/3`)).toMatchObject({ branchesAt: null });
    });

    it('list no battles, unless the admin asks for them', async () => {
      const player = await server.join();
      const { id } = await fight(player);
      expect(await player.read('/api/games')).toEqual({ games: [] });
      expect(await player.read('/api/saves')).toEqual({ saves: [] });
      expect((await player.read('/api/arena/battles')).battles).toMatchObject([{ id }]);
      const admin = adminOf(server);
      expect((await admin.read('/api/admin/games')).games).toEqual([]);
      expect((await admin.read('/api/admin/games?game=arena')).games[0]).toMatchObject({ id });
      expect((await player.read(`/api/games/${id}/figures`)).length).toBeGreaterThan(1);
      const { projections } = await admin.read('/api/admin/upkeep');
      expect(projections.filter(({ eventsBehind }) => eventsBehind > 0)).toEqual([]);
      expect(await runRound(admin, 'check')).toMatchObject({ findings: [], failure: null });
    });
  });

  describe('a battle', () => {
    it('is Easy against Medium on the usual field, and a finished game with one event a round', async () => {
      const { id } = (await server.host.post('/api/arena/battles').expect(201)).body;
      const { fighters, settings, result } = await server.host.read(`/api/arena/battles/${id}`);
      expect([fighters.red.name, fighters.blue.name]).toEqual(['Easy', 'Medium']);
      expect(settings).toEqual({ rows: 14, cols: 28, soldiers: 50, obstacles: 30 });
      const rounds = Array(result.rounds).fill('RoundFought');
      const types = (await server.host.events(id)).map(({ type }) => type);
      expect(types).toEqual(['FieldLaid', 'ArmyMustered', 'ArmyMustered', ...rounds, 'BattleEnded']);
      const winners = result.winner ? [result.winner] : [];
      expect(await server.host.game(id)).toMatchObject({ game: 'arena', outcome: { winners } });
    });

    it('is the same for the same seed, from the editor or from a saved version', async () => {
      const source = soldierFile();
      const { id: soldierId } = await saveSoldier(server.host, source);
      await server.host.post(`/api/arena/soldiers/${soldierId}/versions`, { source: 'a draft' }).expect(201);
      const typed = await fight(server.host, { red: { source }, seed: 'cannae' });
      const saved = await fight(server.host, { red: { soldierId, version: 1 }, seed: 'cannae' });
      const other = await fight(server.host, { red: { source }, seed: 'zama' });
      expect(saved.fighters.red).toEqual({ name: 'Roamer', mind: 'custom', soldierId, version: 1 });
      expect(await server.host.events(saved.id)).toEqual(await server.host.events(typed.id));
      expect(await server.host.events(other.id)).not.toEqual(await server.host.events(typed.id));
    });

    it('exports a log that verifies and imports, and holds nothing that its author wrote', async () => {
      const red = { source: soldierFile('console.log("watchword");'), name: 'Watchword' };
      const { id, seed, settings } = await fight(server.host, { red });
      const log = await exported(server.host, id);
      expect(log).not.toMatch(/watchword|roamer/i);
      const verdict = await verifyLog(Readable.from([Buffer.from(log)]), { findGame });
      expect(verdict).toMatchObject({ ok: true, checked: 'dice', version: entriesIn(log).length });

      const reader = await server.join();
      const copy = await imported(reader, log);
      expect(await reader.events(copy)).toEqual(await server.host.events(id));
      const fighters = { red: { name: 'Custom' }, blue: { name: 'Medium' } };
      expect(await reader.read(`/api/arena/battles/${copy}`)).toMatchObject({
        fighters,
        seed,
        settings,
        result: null,
      });
      expect((await reader.read('/api/games')).games).toMatchObject([{ id: copy }]);
      expect((await reader.read('/api/arena/battles')).battles).toEqual([]);
      expectProblem(
        await reader.post(`/api/games/${copy}/seating`, { seats: BOTH_MINE }),
        422,
        'not-playable',
      );
    });

    it('is private until it is shared, and its remarks stay so', async () => {
      const { id, remarks } = await fight(server.host, {
        red: { source: soldierFile('console.log("a\\0b");') },
      });
      expect(remarks[0]).toMatchObject({
        team: 'red',
        round: 1,
        kind: 'log',
        text: expect.stringMatching(/^a/),
      });
      const stranger = await server.join();
      expectProblem(await stranger.get(`/api/arena/battles/${id}`), 403, 'not-your-game');
      await server.host.patch(`/api/games/${id}`, { public: true, spectators: true }).expect(204);
      expect(await stranger.read(`/api/arena/battles/${id}`)).toMatchObject({ id, remarks: null });
    });

    it('reports an exception at its line, and goes on', async () => {
      const { result, remarks } = await fight(server.host, { red: { source: soldierFile('null.sword;') } });
      expect(result.violations).toEqual([{ team: 'red', rule: 'exception', count: result.turns.red }]);
      expect(remarks[0]).toMatchObject({ kind: 'error', line: 4 });
    });

    it.each([
      ['endless-loop', 'for (;;);'],
      ['endless-recursion', 'this.performMyTurn();'],
      ['out-of-memory', 'for (const hoard = []; ; ) hoard.push(new ArrayBuffer(1 << 22));'],
    ])('is forfeited by %s, and the server fights on', async (reason, code) => {
      const { id, result } = await fight(server.host, { red: { source: soldierFile(code) } });
      expect(result).toMatchObject({ winner: 'blue', reason });
      expect((await server.host.events(id)).at(-1).data).toEqual({ winner: 'blue', reason });
      expect((await fight(server.host, { red: { source: soldierFile() } })).result.violations).toEqual([]);
    });

    it.each([
      [{ red: 'genius' }, 400, 'malformed', 'red must be easy, medium, smart'],
      [{ red: { source: 7 } }, 400, 'malformed', 'red.source must be a string'],
      [{ red: { source: 'a\0' } }, 400, 'malformed', 'NUL'],
      [{ blue: { soldierId: randomUUID(), source: '' } }, 400, 'malformed', 'no field "blue.source"'],
      [{ blue: { soldierId: randomUUID() } }, 404, 'soldier-not-found', ''],
      [{ rows: 201 }, 400, 'malformed', 'from 1 to 200'],
      [{ rows: 2, cols: 2, soldiers: 3 }, 400, 'bad-option', 'do not fit'],
      [{ seed: 'x'.repeat(101) }, 400, 'bad-option', '100 characters'],
      [{ red: { source: 'é'.repeat(64 * 1024 + 1) } }, 413, 'too-large', '128 KB'],
      [{ blue: { source: soldierFile('let let;') } }, 422, 'bad-soldier', 'line 4'],
    ])('is refused, and leaves nothing: case %#', async (wish, status, code, detail) => {
      const player = await server.join();
      for (const route of ['battles', 'series']) {
        expectProblem(await player.post(`/api/arena/${route}`, wish), status, code, detail);
        expect((await player.read(`/api/arena/${route}`))[route]).toEqual([]);
      }
    });

    it('keeps the remarks of the latest 20 alone', async () => {
      const player = await server.join();
      const tiny = { rows: 1, cols: 2, soldiers: 1 };
      const [first, second] = [await fight(player, tiny), await fight(player, tiny)];
      for (let count = 2; count < 21; count++) await fight(player, tiny);
      expect((await player.read(`/api/arena/battles/${first.id}`)).remarks).toBeNull();
      expect((await player.read(`/api/arena/battles/${second.id}`)).remarks).toEqual([]);
    });
  });
}
