import { startServer } from '@annales/server';
import { describeOnPostgres, scratchDatabase } from '../../libs/event-store/src/testing/scratch';
import { Wiretap } from '../../tools/wiretap';
import { eventually } from '../support/eventually';
import { commandBody, Player, setTax } from '../support/player';
import { expectProblem } from '../support/test-server';

describeOnPostgres('servers', () => {
  const serve = (url) =>
    startServer({ host: '127.0.0.1', port: 0, rateLimit: 0, logLevel: 'error', database: { url } });
  let scratch;
  beforeAll(async () => (scratch = await scratchDatabase()));
  afterAll(() => scratch.discard());

  it('answer 503 while the database is away, and carry on when it is back', async () => {
    const relay = await Wiretap.before(scratch.location.url);
    const server = await serve(relay.url);
    try {
      const player = await Player.join(server.url);
      const { id } = await player.create();
      const command = commandBody();
      relay.cut();
      expectProblem(await player.command(id, command), 503, 'database-away');
      expectProblem(await player.get('/health'), 503, 'database-away');
      expectProblem(await player.get('/ready'), 503, 'database-away');
      expect((await player.get('/metrics')).text).toContain('annales_database_up 0');

      await relay.mend();
      await eventually(async () => (await player.get('/ready')).ok);
      await player.command(id, command).expect(200, { version: 4 });
    } finally {
      await server.close();
      relay.cut();
    }
  });

  it('give up on a database that has fallen silent', async () => {
    const relay = await Wiretap.before(scratch.location.url);
    const server = await serve(relay.url);
    try {
      const player = await Player.join(server.url);
      const { id } = await player.create();
      relay.freeze();
      expectProblem(await player.command(id), 503, 'database-away');
      await eventually(async () => (await player.command(id)).ok);
    } finally {
      await server.close();
      relay.cut();
    }
  });

  it('that race for one game take each command once', async () => {
    const servers = await Promise.all([1, 2].map(() => serve(scratch.location.url)));
    try {
      const here = await Player.join(servers[0].url);
      const there = new Player(servers[1].url, here.token);
      const { id } = await here.create();
      const commands = Array.from({ length: 12 }, () => commandBody(setTax('low')));
      const sendAll = (player, list) =>
        Promise.all(list.map((command) => player.command(id, command).expect(200)));
      const [forwards, backwards] = await Promise.all([
        sendAll(here, commands),
        sendAll(there, commands.toReversed()),
      ]);

      expect(forwards.map(({ body }) => body)).toEqual(backwards.map(({ body }) => body).reverse());
      expect(new Set(forwards.map(({ body }) => body.version)).size).toBe(12);
      expect((await there.game(id)).version).toBe(14);
    } finally {
      await Promise.all(servers.map((server) => server.close()));
    }
  });
});
