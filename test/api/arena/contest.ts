import { EventStore } from '@annales/event-store';
import type { DynamicModule } from '@nestjs/common';
import { gunzipSync } from 'node:zlib';
import { hostedArena } from '../../../apps/server/src/arena/hosted-arena';
import { adminOf } from '../../support/admin';
import { ended, fight, saveSoldier, SMALL_FIELD, soldierFile } from '../../support/arena';
import { eventually } from '../../support/eventually';
import { Player } from '../../support/player';
import { expectProblem, type TestServer } from '../../support/test-server';

const SIZES = {
  settings: { rows: 2, cols: 4, soldiers: 2, obstacles: 0 },
  battles: 2,
  challengeBattles: 2,
  mostWaiting: 2,
};

// Whatever the seed, a runaway loses every battle, and an idler every battle against a class that strikes.
const RUNAWAY = soldierFile('this.performMyTurn(); // the watchword');
const IDLER = soldierFile('return;', { INITIAL_HEALTH: 1, ARMOR: 1, STRENGTH: 1, SKILL: 97 });
const ROAMER = soldierFile();
const BRAWLER = `export default class extends BasicSoldier {
  static INITIAL_HEALTH = 33; static ARMOR = 17; static STRENGTH = 33; static SKILL = 17;
}`;

const submit = (player: Player, name: string, source: string) =>
  player.post('/api/arena/entries', { name, soldier: { source } });
const pathOf = ({ id }) => `/api/arena/entries/${id}`;

let store: EventStore;

/** The Arena with a small contest. It lends out its store, for what another server would write there. */
export function smallArena() {
  const hosted = hostedArena(SIZES);
  const module = hosted.module as DynamicModule;
  const loan = { provide: 'loan', inject: [EventStore], useFactory: (lent: EventStore) => (store = lent) };
  return { ...hosted, module: { ...module, providers: [...module.providers, loan] } };
}

export function describeContest(server: TestServer) {
  describe('the contest', () => {
    const ladder = async () =>
      (await server.host.read('/api/arena/contest')).ladder.map(({ rank, name }) => `${rank} ${name}`);

    async function judged(player: Player, name: string, source: string) {
      return ended(player, pathOf((await submit(player, name, source).expect(201)).body));
    }

    afterEach(async () => {
      for (const entry of (await server.host.read('/api/arena/contest')).entries) {
        await server.host.delete(pathOf(entry)).expect(204);
      }
    });

    it('ranks entries by their challenges, holds each user to five, and closes up after a withdrawal', async () => {
      const runaway = await judged(server.host, 'Runaway', RUNAWAY);
      expect(runaway).toMatchObject({ status: 'done', rank: 1, winner: false, fought: 2, ahead: null });
      expect(runaway.againstSmart).toMatchObject({ wins: 0, losses: 2, draws: 0 });
      expect(runaway.results.map(({ winner }) => winner)).toEqual(['blue', 'red']);

      const roamer = await judged(server.host, 'Roamer', ROAMER);
      expect(roamer.challenges).toEqual([{ rival: 'Runaway', wins: 2, losses: 0, draws: 0 }]);
      expect(roamer.againstSmart.rivalStepsPerTurn).toBeGreaterThan(0);
      await judged(server.host, 'Idler', IDLER);
      await judged(server.host, 'Second idler', IDLER);
      expect(await ladder()).toEqual(['1 Roamer', '2 Idler', '3 Second idler', '4 Runaway']);

      await judged(server.host, 'Third idler', IDLER);
      expectProblem(await submit(server.host, 'Sixth', IDLER), 422, 'too-many-entries');
      await server.host.delete(pathOf(roamer)).expect(204);
      expect(await ladder()).toEqual(['1 Idler', '2 Second idler', '3 Third idler', '4 Runaway']);
    });

    it("opens an entry's battles to its author, and shows others only its name and score", async () => {
      const entry = await judged(server.host, 'Runaway', RUNAWAY);
      const { body } = await server.host.post(`${pathOf(entry)}/battles/2`).expect(201);
      expect(await server.host.read(`/api/arena/battles/${body.id}`)).toMatchObject({
        fighters: { red: { name: 'Smart' }, blue: { name: 'Runaway' } },
        result: { seed: entry.results[1].seed, winner: 'red', reason: 'endless-recursion' },
      });

      const stranger = await server.join('Hanno');
      const contest = await stranger.read('/api/arena/contest');
      expect(contest).toMatchObject({ terms: SIZES, entries: [], winners: [] });
      expect(contest.ladder).toMatchObject([{ name: 'Runaway', author: 'Livia', mine: false }]);
      expect(JSON.stringify(contest)).not.toContain('watchword');
      const path = pathOf(entry);
      for (const refusal of [
        await stranger.get(path),
        await stranger.delete(path),
        await stranger.post(`${path}/battles/1`),
      ]) {
        expectProblem(refusal, 404, 'entry-not-found');
      }
    });

    it('lists as a winner the entry that wins most of its battles, and no other', async () => {
      // On so small a field, the brawler wins both battles on about one seed in five.
      const winner = await eventually(async () => {
        const entry = await judged(server.host, 'Brawler', BRAWLER);
        const { wins, stepsPerTurn, rivalStepsPerTurn } = entry.againstSmart;
        expect(entry.winner).toBe(wins === 2 && stepsPerTurn <= 2 * rivalStepsPerTurn);
        if (entry.winner) return entry;
        await server.host.delete(pathOf(entry)).expect(204);
      });
      const { winners } = await (await server.join()).read('/api/arena/contest');
      expect(winners).toMatchObject([{ id: winner.id, name: 'Brawler', author: 'Livia' }]);
    });

    it('refuses a faulty or a built-in class', async () => {
      expectProblem(
        await submit(server.host, 'Greedy', soldierFile('', { SKILL: 97 })),
        422,
        'bad-soldier',
        '100',
      );
      const builtIn = await server.host.post('/api/arena/entries', { name: 'Smart', soldier: 'smart' });
      expectProblem(builtIn, 400, 'malformed', 'soldier must be {source} or {soldierId');
    });

    it("brings a guest's belongings to an account, and erases them with it", async () => {
      const login = { username: 'fabius', password: 'slow and steady' };
      await (await server.join()).post('/api/accounts', login).expect(201);
      const guest = await server.join();
      await saveSoldier(guest);
      const battle = await fight(guest, {
        red: { source: soldierFile('console.log(1);'), name: 'Cunctator' },
      });
      await guest.patch(`/api/games/${battle.id}`, { public: true, spectators: true }).expect(204);
      await guest.post('/api/arena/series', { ...SMALL_FIELD, battles: 1 }).expect(201);
      await judged(guest, 'Runaway', RUNAWAY);

      const { body } = await guest.post('/api/sessions', { ...login, guestToken: guest.token }).expect(201);
      const account = new Player(server.url, body.token);
      for (const kind of ['soldiers', 'battles', 'series']) {
        expect((await account.read(`/api/arena/${kind}`))[kind]).toHaveLength(1);
      }
      expect((await account.read('/api/arena/contest')).entries).toHaveLength(1);

      await account.post('/api/me/deletion', { password: login.password }).expect(204);
      expect(await ladder()).toEqual([]);
      const left = await server.host.read(`/api/arena/battles/${battle.id}`);
      expect(left).toMatchObject({ fighters: { red: { name: 'Custom' } }, result: null });
    });

    it('keeps its queue in order and in bounds across a restart, and in a backup', async () => {
      const [second, third] = [await server.join(), await server.join()];
      const first = await judged(server.host, 'First', RUNAWAY);
      // As another server would leave it while at work on the first.
      const lease = `UPDATE arena_entries SET status = 'running', rung = NULL, lease = gen_random_uuid(), leased_until = now() + interval '1 hour'`;
      await store.manager.query(lease);

      const { body: waiting } = await submit(second, 'Second', IDLER).expect(201);
      expect(waiting).toMatchObject({ status: 'waiting', ahead: 1, rank: null, againstSmart: null });
      expectProblem(await submit(second, 'Again', IDLER), 429, 'too-many-at-once');
      expectProblem(await submit(third, 'Third', IDLER), 503, 'queue-full', '2 entries');
      expect(await second.read(pathOf(waiting))).toMatchObject({ status: 'waiting', fought: 0 });

      const backup = await adminOf(server).get('/api/admin/backup').responseType('blob').expect(200);
      expect(gunzipSync(backup.body).toString()).toContain(waiting.id);

      await store.manager.query('UPDATE arena_entries SET leased_until = now()');
      await server.restart();
      await eventually(async () => (await ladder()).length === 2);
      expect(await ladder()).toEqual(['1 Second', '2 First']);
      expect((await server.host.read(pathOf(first))).results).toEqual(first.results);
    });
  });
}
