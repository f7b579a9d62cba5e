import { diceFromSeed } from '@annales/engine';
import { territorium } from '@annales/territorium';
import { eventually } from '../support/eventually';
import { exported, imported } from '../support/log-files';
import { useSockets } from '../support/sockets';
import { expectProblem, useServer } from '../support/test-server';

const server = useServer();
const connect = useSockets(server);

async function create(players, options = { territories: 60, map: 'wide' }, settings = {}) {
  const seats = Object.entries(players).map(([side, player]) => ({ side, player }));
  const body = { game: 'territorium', seats, options, ...settings };
  return (await server.host.post('/api/games', body).expect(201)).body;
}

async function duel(options?) {
  const game = await create({ red: 'me', blue: 'open' }, options, { public: true, spectators: true });
  const [red, blue, onlooker] = [server.host, await server.join(), await server.join()];
  await blue.sit(game);
  return { id: game.id, path: `/api/games/${game.id}`, red, blue, onlooker };
}

function homeOf({ view }, side) {
  return view.map.territories[view.lands[side].findIndex(({ kind }) => kind === 'own')];
}

/** Each player gives the orders that the aggressive computer would. */
async function playOut(id, players) {
  for (let game = await server.host.game(id); !game.outcome; game = await server.host.game(id)) {
    const [side] = game.waitingOn;
    const { view } = await players[side].game(id);
    const plan = territorium.computerPlayers.get('aggressive').plan(view, side, diceFromSeed('unused'));
    for (const { command } of plan) await players[side].command(id, { side, ...command }).expect(200);
  }
}

it('shows what a seat does in the fog to nobody else, by any road', async () => {
  const { id, path, red, blue, onlooker } = await duel();
  const { version } = await red.game(id);
  const home = homeOf(await red.game(id), 'red');
  const sockets = [blue, onlooker].map((player) => connect(player));
  for (const { ask } of sockets) await ask('watch', { gameId: id });
  const knownTo = async (player) => ({
    view: (await player.game(id)).view,
    events: await player.events(id),
    figures: await player.read(`${path}/figures`),
  });
  const before = [await knownTo(blue), await knownTo(onlooker)];

  await red
    .command(id, { side: 'red', type: 'SetOption', data: { territory: home.id, option: 'defend' } })
    .expect(200);
  await red.command(id, { side: 'red', type: 'Undo' }).expect(200);
  const data = { from: home.id, to: home.neighbours[0], units: 3 };
  const { body: moved } = await red.command(id, { side: 'red', type: 'Move', data }).expect(200);

  expect([await knownTo(blue), await knownTo(onlooker)]).toEqual(before);
  expect((await blue.read(`${path}/moments/${version + 1}`)).view).toEqual(before[0].view);
  expect(before[1].view.lands).toEqual({});
  for (const { heard } of sockets) {
    await eventually(() => heard.events.at(-1)?.through === moved.version);
    expect(heard.events.flatMap(({ events }) => events)).toEqual([]);
  }
  expectProblem(await red.command(id, { side: 'red', type: 'Undo' }), 422, 'nothing-to-undo');
});

it('refuses every copy while another person plays, and opens everything at the end', async () => {
  const { id, path, red, blue, onlooker } = await duel({ territories: 8, map: 'small' });
  const { version } = await red.game(id);
  const { body: save } = await red.post(`${path}/saves`, { name: 'In the fog' }).expect(201);
  for (const player of [red, blue]) {
    expectProblem(await player.get(`${path}/log`), 403, 'secrets-in-play');
    expectProblem(await player.post(`${path}/branches`, { version }), 403, 'secrets-in-play');
    expectProblem(await player.post(`/api/saves/${save.id}/load`), 403, 'secrets-in-play');
  }
  expectProblem(await onlooker.get(`${path}/log`), 403, 'secrets-in-play');
  expectProblem(await red.get(`${path}/moments/${version}?as=blue`), 403, 'not-your-seat');

  await playOut(id, { red, blue });
  const sidesIn = async (query) =>
    Object.keys((await red.read(`${path}/moments/${version}${query}`)).view.lands);
  expect([await sidesIn(''), await sidesIn('?as=blue')]).toEqual([['red', 'blue'], ['blue']]);
  const copy = await imported(onlooker, await exported(onlooker, id));
  expect((await onlooker.game(copy)).outcome).toEqual((await red.game(id)).outcome);
  const { body: loaded } = await red.post(`/api/saves/${save.id}/load`).expect(201);
  expect(Object.keys((await red.game(loaded.id)).view.lands)).toEqual(['red']);
});

it('lets someone alone with computers save, load and play on', async () => {
  const { host } = server;
  const { id } = await create({ red: 'me', blue: 'expansive', teal: 'defensive' });
  await host.command(id, { side: 'red' }).expect(200);
  await eventually(async () => (await host.game(id)).phase === '2:red');
  const { body: save } = await host.post(`/api/games/${id}/saves`, { name: 'Turn 2' }).expect(201);
  const { body: loaded } = await host.post(`/api/saves/${save.id}/load`).expect(201);
  expect((await host.game(loaded.id)).view).toEqual((await host.game(id)).view);
  await host.command(loaded.id, { side: 'red' }).expect(200);
});

it('shows a war between computers to its host, and not to an onlooker', async () => {
  const { id } = await create({ red: 'aggressive', blue: 'defensive' }, undefined, {
    public: true,
    spectators: true,
  });
  const onlooker = await server.join();
  const sockets = [server.host, onlooker].map((player) => connect(player));
  for (const { ask } of sockets) await ask('watch', { gameId: id });
  const typesIn = ({ heard }) => heard.events.flatMap(({ events }) => events.map(({ type }) => type));
  await eventually(() => typesIn(sockets[0]).includes('UnitsMoved') && typesIn(sockets[1]).length > 1);
  expect(new Set(typesIn(sockets[1]))).toEqual(new Set(['TurnBegan']));
  expect(Object.keys((await server.host.game(id)).view.lands)).toEqual(['red', 'blue']);
});

it('refuses a malformed or illegal order, and changes nothing', async () => {
  const { id, red } = await duel();
  const game = await red.game(id);
  const home = homeOf(game, 'red');
  const far = game.view.map.territories.find(
    (other) => other !== home && !home.neighbours.includes(other.id),
  );
  const march = (to, units) =>
    red.command(id, { side: 'red', type: 'Move', data: { from: home.id, to, units } });
  for (const units of [0, -1, 1.5, '2', null])
    expect((await march(home.neighbours[0], units)).status).toBe(400);
  expectProblem(await march(far.id, 1), 422, 'not-adjacent');
  expect((await red.game(id)).version).toBe(game.version);
});
