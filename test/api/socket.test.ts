import { eventually } from '../support/eventually';
import { commandBody, HOT_SEAT, setTax } from '../support/player';
import { useSockets } from '../support/sockets';
import { useServer } from '../support/test-server';

const server = useServer();
const connect = useSockets(server);

it.each([undefined, 'made-up', { hash: 1 }])('turns away the token %j', async (token) => {
  const { heard } = connect({ token });
  const error = await eventually(() => heard.connect_error[0]);
  expect(error.data).toMatchObject({ status: 401, code: 'not-signed-in' });
});

it('acknowledges a watch with the game, or with what was missed', async () => {
  const { id: gameId } = await server.host.create();
  await server.host.command(gameId).expect(200);
  const { ask } = connect();
  expect(await ask('watch', { gameId })).toEqual(await server.host.game(gameId));
  expect(await ask('watch', { gameId, after: 2 })).toEqual(
    await server.host.read(`/api/games/${gameId}/events?after=2`),
  );
});

it('pushes the same to a watcher that asks for no acknowledgement', async () => {
  const { id: gameId } = await server.host.create();
  await server.host.command(gameId, setTax('low')).expect(200);
  const { socket, heard } = connect();
  for (const message of [{ gameId }, { gameId, after: 2 }, {}]) socket.emit('watch', message);
  expect(await eventually(() => heard.snapshot[0])).toEqual(await server.host.game(gameId));
  expect(await eventually(() => heard.events[0])).toMatchObject({
    after: 2,
    through: 3,
    events: [{ type: 'TaxSet' }],
  });
  expect(await eventually(() => heard.problem[0])).toMatchObject({ status: 400 });
});

it('pushes events to those who watch, until they stop', async () => {
  const { id: gameId } = await server.host.create();
  const [watcher, fickle, stranger] = [connect(), connect(), connect(await server.join())];
  await watcher.ask('watch', { gameId });
  await Promise.all([fickle.ask('watch', { gameId }), fickle.ask('unwatch', { gameId })]);
  expect(await stranger.ask('watch', { gameId })).toMatchObject({ status: 403 });

  await server.host.command(gameId, setTax('low')).expect(200);
  expect(await watcher.ask('command', { gameId, ...commandBody() })).toEqual({ version: 5 });
  const events = await server.host.events(gameId);
  await eventually(() => watcher.heard.events[1]);
  // A socket's messages come in order, so an acknowledgement shows that no push is still on its way.
  await Promise.all([watcher, fickle, stranger].map(({ ask }) => ask('unwatch', { gameId })));
  expect(watcher.heard.events).toEqual([
    { gameId, after: 2, through: 3, events: events.slice(2, 3) },
    { gameId, after: 3, through: 5, events: events.slice(3, 5) },
  ]);
  expect([fickle.heard.events, stranger.heard.events]).toEqual([[], []]);
});

it('tells watchers when a seat is taken, and then pushes the start', async () => {
  const { id: gameId, invitation } = await server.host.create([HOT_SEAT[0], { player: 'open' }]);
  const { ask, heard } = connect();
  await ask('watch', { gameId });
  await (await server.join()).post(`/api/games/${gameId}/seats`, { invitation }).expect(201);
  expect(await eventually(() => heard.events[0])).toMatchObject({ after: 0, through: 2 });
  expect(heard.game).toEqual([{ gameId }]);
});

it('saves and loads', async () => {
  const { id: gameId } = await server.host.create();
  const { ask } = connect();
  const save = await ask('save', { gameId, name: 'By socket' });
  const loaded = await ask('load', { saveId: save.id });
  expect(save.version).toBe(2);
  expect((await server.host.game(loaded.id)).version).toBe(3);
});

it.each([
  ['an accepted command', {}],
  ['a malformed command', { commandId: 'one' }],
  ['malformed data', setTax('free')],
  ['a stale command', { expectedVersion: 1 }],
  ['an illegal command', { side: 'gauls' }],
  ['too large a command', { phase: 'x'.repeat(256 * 1024) }],
  ['too deep a command', { data: JSON.parse(`${'{"a":'.repeat(32)}1${'}'.repeat(32)}`) }],
])('acknowledges %s as HTTP answers it', async (_what, fault) => {
  const { id: gameId } = await server.host.create();
  const command = commandBody(fault);
  const acknowledgement = await connect().ask('command', { gameId, ...command });
  expect(acknowledgement).toEqual((await server.host.command(gameId, command)).body);
});

it.each(['watch', 'unwatch', 'command', 'say', 'save', 'load', 'follow', 'unfollow'])(
  'acknowledges a %s that makes no sense',
  async (name) => {
    const { ask } = connect();
    for (const body of [[], [null], ['text'], [{}], [[1]], [{}, {}], [Buffer.from('bytes')]]) {
      expect(await ask(name, ...body)).toMatchObject({ status: 400, code: 'malformed' });
    }
  },
);

it('acknowledges a message that it does not know', async () => {
  expect(await connect().ask('shout', {})).toMatchObject({ status: 404, code: 'unknown-message' });
});
