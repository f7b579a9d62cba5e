import { MOST_UNSENT_BYTES } from '../../apps/server/src/live/slow-readers';
import { eventually } from '../support/eventually';
import { commandBody } from '../support/player';
import { useSockets } from '../support/sockets';
import { expectProblem, useServer } from '../support/test-server';

const server = useServer();
const connect = useSockets(server);
const metrics = async () => (await server.host.get('/metrics').expect(200)).text.split('\n');

it('counts answers by their route or message, and never by an address', async () => {
  const { id } = await server.host.create();
  const { version } = await connect().ask('command', { gameId: id, ...commandBody() });
  await server.host.command(id).expect(422);
  await server.host.get(`/api/${id}`).expect(404);
  const lines = await metrics();
  expect(lines).toEqual(
    expect.arrayContaining([
      'annales_request_seconds_count{request="command",status="200"} 1',
      'annales_request_seconds_count{request="POST /api/games/:id/commands",status="422"} 1',
      `annales_events_total ${version}`,
      'annales_sockets 1',
      expect.stringMatching(/^process_cpu_seconds_total /),
    ]),
  );
  expect(lines.join()).not.toContain(id);
});

it('keeps its metrics from whoever comes by a proxy', async () => {
  expectProblem(await server.host.get('/metrics').set('X-Forwarded-For', '203.0.113.7'), 403, 'admin-only');
});

it('drops a socket that reads nothing, and no other', async () => {
  const { id } = await server.host.create();
  const [slow, quick] = [connect(), connect()];
  const reply = await slow.ask('watch', { gameId: id });
  await quick.ask('watch', { gameId: id });
  slow.socket.io.engine.transport.ws.pause();

  let asked = 0;
  await eventually(async () => {
    for (let sent = 0; sent < 20; sent++, asked++) slow.socket.emit('watch', { gameId: id });
    await quick.ask('watch', { gameId: id });
    return (await metrics()).includes('annales_slow_readers_total 1');
  });
  expect(asked * JSON.stringify(reply).length).toBeGreaterThan(MOST_UNSENT_BYTES);
  slow.socket.io.engine.transport.ws.resume();
  expect(await eventually(() => slow.heard.disconnect[0])).toBe('transport close');
  expect(quick.heard.disconnect).toEqual([]);
});
