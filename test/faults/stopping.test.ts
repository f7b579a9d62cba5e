import { Client } from 'pg';
import request from 'supertest';
import { describeOnPostgres, scratchDatabase } from '../../libs/event-store/src/testing/scratch';
import { eventually } from '../support/eventually';
import { commandBody, Player, setTax } from '../support/player';
import { ServerProcess } from '../support/server-process';
import { useSockets } from '../support/sockets';

describeOnPostgres('a node that is told to stop', () => {
  const node = { url: '', host: undefined as Player };
  const connect = useSockets(node);
  let scratch, server: ServerProcess;
  beforeAll(async () => {
    scratch = await scratchDatabase();
    server = await ServerProcess.start({
      databaseUrl: scratch.location.url,
      flags: ['--log-level', 'debug'],
    });
    node.url = server.url;
    node.host = await Player.join(server.url);
  });
  afterAll(async () => {
    await server.kill();
    await scratch.discard();
  });

  it('answers what it has accepted, refuses the rest, and logs it all as JSON', async () => {
    const { id } = await node.host.create();
    const order = () => ({ gameId: id, ...commandBody(setTax('low')) });
    const [waiting, idle] = [connect(), connect()];
    await idle.ask('watch', { gameId: id });
    const holder = new Client(scratch.location.url);
    await holder.connect();
    await holder.query('BEGIN; SELECT FROM games FOR UPDATE');
    const accepted = [
      waiting.ask('command', order()),
      node.host.command(id, setTax('high')).then(({ body }) => body),
    ];
    await eventually(async () =>
      /^annales_requests_in_hand 2$/m.test((await node.host.get('/metrics')).text),
    );

    const ended = server.stop('SIGTERM');
    expect(await eventually(() => idle.heard.disconnect[0])).toBe('transport close');
    expect(await waiting.ask('command', order())).toMatchObject({ status: 503, code: 'server-busy' });
    await expect(request(node.url).get('/ready')).rejects.toMatchObject({ code: 'ECONNREFUSED' });
    await holder.end();
    expect((await Promise.all(accepted)).map(({ version }) => version).sort()).toEqual([3, 4]);

    const { code, stderr } = await ended;
    const lines = stderr
      .trim()
      .split('\n')
      .filter((line) => !line.includes('secret'))
      .map((line) => JSON.parse(line));
    expect(code).toBe(0);
    expect(lines).toContainEqual(
      expect.objectContaining({ level: 'info', msg: 'Stopping.', role: 'all', inHand: 2 }),
    );
    expect(lines).toContainEqual(
      expect.objectContaining({ request: 'POST /api/games/:id/commands', status: 200 }),
    );
    expect(stderr).not.toContain(node.host.token);
  });
});
