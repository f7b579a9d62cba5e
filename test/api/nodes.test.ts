import { startServer } from '@annales/server';
import request from 'supertest';
import { describeOnPostgres, scratchDatabase } from '../../libs/event-store/src/testing/scratch';
import { ask } from '../../tools/postgres/ask';
import { Wiretap } from '../../tools/wiretap';
import { adminOf, runRound } from '../support/admin';
import { eventually } from '../support/eventually';
import { Player, setTax } from '../support/player';
import { useSockets } from '../support/sockets';
import { expectProblem } from '../support/test-server';

const TWO_PEOPLE = [
  { side: 'romans', player: 'me' },
  { side: 'gauls', player: 'open' },
];
const PASSWORD = 'veni vidi vici';

describeOnPostgres('two web nodes and a worker', () => {
  let scratch, line: Wiretap, started, adminSecret: string;
  const east = { url: '', host: undefined as Player };
  const west = { url: '', host: undefined as Player };
  const worker = { url: '' };
  const atWest = useSockets(west);

  const serve = (role, url = scratch.location.url) =>
    startServer({ host: '127.0.0.1', port: 0, rateLimit: 1000, role, logLevel: 'error', database: { url } });
  const via = ({ url }, { token }) => new Player(url, token);
  const sql = (text, parameters?) => ask(scratch.location.url, text, parameters);
  const metricsOf = async ({ url }) => (await request(url).get('/metrics')).text;
  const allHaveMet = () =>
    eventually(async () =>
      (await Promise.all([east, west, worker].map(metricsOf))).every((text) =>
        /^annales_nodes 3$/m.test(text),
      ),
    );

  beforeAll(async () => {
    scratch = await scratchDatabase();
    line = await Wiretap.before(scratch.location.url);
    started = await Promise.all([serve('web'), serve('web', line.url), serve('worker')]);
    [east.url, west.url, worker.url] = started.map(({ url }) => url);
    adminSecret = started.find((node) => node.adminSecret)?.adminSecret;
    east.host = await Player.join(east.url);
    west.host = await Player.join(west.url, 'Brennus');
    await allHaveMet();
  });
  afterAll(async () => {
    await Promise.all(started.map((node) => node.close()));
    line.cut();
    await scratch.discard();
  });

  /** The host plays the Romans at the east node, and a guest the Gauls at the west, with a socket on the game. */
  async function campaign(settings = {}) {
    const game = await east.host.create(TWO_PEOPLE, undefined, settings);
    await west.host.sit(game);
    const gauls = atWest();
    await gauls.ask('watch', { gameId: game.id });
    return { id: game.id, gauls };
  }

  it('migrate once, and make one admin secret, though they start together', async () => {
    expect(await sql('SELECT name FROM migrations GROUP BY name HAVING count(*) > 1')).toEqual([]);
    expect(started.filter(({ adminSecret }) => adminSecret)).toHaveLength(1);
  });

  it('push each event once and in order, wherever it was committed, and say whose turn it is', async () => {
    const { id, gauls } = await campaign();
    for (const node of [east, west, east, east, west]) {
      await via(node, east.host).command(id, setTax('low')).expect(200);
    }
    const { version } = (await east.host.command(id).expect(200)).body;
    await eventually(() => gauls.heard.events.at(-1)?.through === version && gauls.heard.turn.length > 0);
    expect(gauls.heard.events.flatMap(({ events }) => events)).toEqual((await west.host.events(id)).slice(2));
  });

  it("keep a power's orders from a rival at another node", async () => {
    const others = Array.from({ length: 5 }, () => ({ player: 'me' }));
    const seats = [{ side: 'france', player: 'me' }, { side: 'england', player: 'open' }, ...others];
    const game = (await east.host.post('/api/games', { game: 'diplomacy', seats }).expect(201)).body;
    await west.host.sit(game);
    const [england, france] = [atWest(), atWest(east.host)];
    for (const socket of [england, france]) await socket.ask('watch', { gameId: game.id });
    const order = { side: 'france', type: 'GiveOrders', data: { orders: ['A PAR - BUR'] } };
    await east.host.command(game.id, order).expect(200);
    await eventually(() => england.heard.events.length > 0 && france.heard.events.length > 0);
    expect(JSON.stringify(france.heard.events)).toMatch(/bur/i);
    expect(JSON.stringify(england.heard.events)).not.toMatch(/bur/i);
  });

  it('carry the longest chat message whole', async () => {
    const { id, gauls } = await campaign();
    const text = '🐘'.repeat(2000);
    await east.host.say(id, 'all', text).expect(201);
    expect((await eventually(() => gauls.heard.chat[0])).message.text).toBe(text);
  });

  it('agree on who is present, with a node that comes later and goes', async () => {
    const { id, gauls } = await campaign();
    const presentAt = async (node) => (await via(node, east.host).game(id)).presence.sides.join();
    const north = await serve('web');
    await eventually(async () => (await presentAt(north)) === 'gauls');
    const romans = socketAt(north);
    await romans.ask('watch', { gameId: id });
    await eventually(() => gauls.heard.presence.at(-1)?.sides.length === 2);
    await eventually(async () => (await presentAt(east)) === 'romans,gauls');
    await north.close();
    await eventually(() => gauls.heard.presence.at(-1).sides.join() === 'gauls');
  });

  const elsewhere = { url: '', host: undefined as Player };
  const atElsewhere = useSockets(elsewhere);
  function socketAt({ url }) {
    elsewhere.url = url;
    return atElsewhere(east.host);
  }

  it('show out a spectator, and a revoked token, at another node', async () => {
    const { id } = await campaign({ public: true, spectators: true });
    const stranger = await Player.join(west.url);
    const spectator = atWest(stranger);
    await spectator.ask('watch', { gameId: id });
    await eventually(async () => (await east.host.game(id)).presence.spectators === 1);
    await east.host.patch(`/api/games/${id}`, { spectators: false }).expect(204);
    await eventually(async () => (await east.host.game(id)).presence.spectators === 0);

    await via(east, stranger).delete('/api/tokens/current').expect(204);
    await eventually(() => spectator.heard.disconnect.length > 0);
  });

  it('make up for the news that a node missed while it was cut off', async () => {
    const { id, gauls } = await campaign();
    const leaver = await Player.join(east.url);
    const signedOut = atWest(leaver);
    await signedOut.ask('unwatch', { gameId: id });
    line.cut();
    const { version } = (await east.host.command(id).expect(200)).body;
    await leaver.delete('/api/tokens/current').expect(204);
    gauls.heard.game.length = 0;
    await line.mend();
    await eventually(() => gauls.heard.events.at(-1)?.through === version && gauls.heard.game.length > 0);
    await eventually(() => signedOut.heard.disconnect.length > 0);
    await allHaveMet();
  });

  it('count wrong passwords together', async () => {
    const owner = await Player.join(east.url);
    await owner.post('/api/accounts', { username: 'Cato', password: PASSWORD }).expect(201);
    const guess = ({ url }) =>
      request(url).post('/api/sessions').send({ username: 'Cato', password: 'carthago' });
    for (const node of [east, west, east, west, east])
      expectProblem(await guess(node), 403, 'wrong-password');
    expectProblem(await guess(west), 429, 'too-fast');
    expect(JSON.stringify(await sql('SELECT * FROM rate_limits'))).not.toMatch(/cato|127\.0/i);
  });

  it('seat strangers who come at once, by two doors, in one waiting room', async () => {
    const strangers = await Promise.all(
      [east, west, east, west, east, west].map(({ url }) => Player.join(url)),
    );
    const replies = await Promise.all(
      strangers.map((stranger) =>
        stranger.post('/api/lobby/waiting-rooms', { game: 'diplomacy' }).expect(200),
      ),
    );
    expect(new Set(replies.map(({ body }) => body.id)).size).toBe(1);
  });

  it('end a turn once, at its deadline, though orders pour in at both web nodes', async () => {
    const { id } = await campaign({ turnSeconds: 3600 });
    await sql(`UPDATE games SET deadline = now() + interval '1 second' WHERE id = $1`, [id]);
    async function keepOrdering(node) {
      while ((await via(node, east.host).command(id, setTax('low'))).body.code !== 'not-your-turn');
    }
    await Promise.all([east, west, east, west].map(keepOrdering));
    expect((await west.host.events(id)).filter(({ type }) => type === 'TimeRanOut')).toHaveLength(1);
  });

  it("leave computers' turns and series to the worker", async () => {
    const { id } = await east.host.create([TWO_PEOPLE[0], { side: 'gauls', player: 'easy' }]);
    await east.host.command(id).expect(200);
    await eventually(async () => (await east.host.game(id)).turn === 2);
    const wish = { rows: 6, cols: 8, soldiers: 3, obstacles: 0, battles: 1 };
    const series = (await east.host.post('/api/arena/series', wish).expect(201)).body;
    await eventually(async () => (await east.host.read(`/api/arena/series/${series.id}`)).status === 'done');

    await started[2].close();
    await east.host.command(id).expect(200);
    await eventually(async () => /^annales_workers 0$/m.test(await metricsOf(east)));
    expect((await east.host.game(id)).waitingOn).toEqual(['gauls']);
    started[2] = await serve('worker');
    worker.url = started[2].url;
    await eventually(async () => (await east.host.game(id)).turn === 3);
  });

  it('run a tournament that was started at a web node', async () => {
    const entrants = await Promise.all(
      [east, west].map(({ url }, index) => Player.join(url, `Consul${index}`)),
    );
    for (const [index, entrant] of entrants.entries()) {
      await entrant.post('/api/accounts', { username: `Consul${index}`, password: PASSWORD }).expect(201);
    }
    const wish = { name: 'The Games', game: 'rome', size: 2 };
    const path = `/api/tournaments/${(await entrants[0].post('/api/tournaments', wish).expect(201)).body.id}`;
    for (const entrant of entrants) await entrant.put(`${path}/entry`, {}).expect(204);
    const gameId = await eventually(async () => (await east.host.read(path)).boards[0]?.gameId);
    const { side } = (await entrants[1].game(gameId)).seats.find(({ mine }) => mine);
    await entrants[1].post(`/api/games/${gameId}/seats/${side}/resignation`).expect(204);
    expect(await eventually(async () => (await west.host.read(path)).champion)).toBe('Consul0');
  });

  it('report a round of upkeep that another node made', async () => {
    const round = await runRound(adminOf({ ...east, adminSecret }), 'check');
    const heard = await eventually(async () => {
      const { check } = await adminOf({ ...west, adminSecret }).read('/api/admin/upkeep');
      return check?.endedAt && check;
    });
    expect([heard, heard.findings]).toEqual([round, []]);
  });

  it('send no player to the worker, which still tells how it is', async () => {
    for (const route of ['/', '/api/games']) {
      expectProblem(await via(worker, east.host).get(route), 503, 'worker-only');
    }
    const { heard } = socketAt(worker);
    expect((await eventually(() => heard.connect_error[0])).data.code).toBe('worker-only');
    for (const route of ['/health', '/ready', '/metrics']) await request(worker.url).get(route).expect(200);
  });
});
