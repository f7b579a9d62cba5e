import { Client } from 'pg';
import { MOST_IN_HAND } from '../../apps/server/src/limits/admission';
import { describeOnPostgres, scratchDatabase } from '../../libs/event-store/src/testing/scratch';
import { eventually } from '../support/eventually';
import { commandBody, setTax } from '../support/player';
import { useSockets } from '../support/sockets';
import { expectProblem, useServer } from '../support/test-server';

describeOnPostgres('a server with a game that is held up', () => {
  let databaseUrl: string;
  const server = useServer(async () => {
    const scratch = await scratchDatabase();
    databaseUrl = scratch.location.url;
    return scratch;
  });
  const connect = useSockets(server);
  const order = (gameId) => ({ gameId, ...commandBody(setTax('low')) });

  async function holdUp(gameId: string) {
    const holder = new Client(databaseUrl);
    await holder.connect();
    await holder.query('BEGIN');
    await holder.query('SELECT FROM games WHERE id = $1 FOR UPDATE', [gameId]);
    return () => holder.end();
  }

  it('goes on with other games, and refuses what is past its bounds while it keeps the rest', async () => {
    const [held, free] = [(await server.host.create()).id, (await server.host.create()).id];
    const bystander = connect();
    for (const id of [held, free]) await bystander.ask('command', order(id));
    const release = await holdUp(held);
    const replies = [];
    function flood(count: number) {
      const { ask } = connect();
      for (let sent = 0; sent < count; sent++)
        void ask('command', order(held)).then((reply) => replies.push(reply));
    }

    flood(101);
    await eventually(() => replies.length === 1);
    expect(await bystander.ask('command', order(free))).toEqual({ version: 4 });

    for (let sockets = 0; sockets < MOST_IN_HAND / 100; sockets++) flood(100);
    await eventually(() => replies.length === 101);
    expect(new Set(replies.map(({ status, code }) => `${status} ${code}`))).toEqual(
      new Set(['503 server-busy']),
    );
    expectProblem(await server.host.get('/api/games'), 503, 'server-busy');
    await server.host.get('/health').expect(200);

    await release();
    await eventually(() => replies.length === 101 + MOST_IN_HAND);
    expect((await server.host.game(held)).version).toBe(3 + MOST_IN_HAND);
  });
});
