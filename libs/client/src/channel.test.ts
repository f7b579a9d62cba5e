import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server, type Socket } from 'socket.io';
import { Channel } from './channel';

const END_TURN = { side: 'red', type: 'EndTurn', data: {} };
const cleanUps: (() => unknown)[] = [];

async function channelTo(serve: (socket: Socket) => void) {
  const http = createServer();
  const server = new Server(http);
  server.on('connection', serve);
  await new Promise<void>((resolve) => http.listen(0, '127.0.0.1', resolve));
  const { port } = http.address() as AddressInfo;
  const channel = new Channel(`http://127.0.0.1:${port}`, { token: async () => 'token' });
  cleanUps.push(
    () => channel.close(),
    () => server.close(),
  );
  return channel;
}

afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0)) await cleanUp();
});

describe('the channel', () => {
  it('sends a command again, with the same id, when the connection drops before the reply', async () => {
    const ids: string[] = [];
    const channel = await channelTo((socket) =>
      socket.on('command', ({ commandId }, reply) => {
        if (ids.push(commandId) === 1) socket.conn.close();
        else reply({ version: 7 });
      }),
    );
    await expect(channel.command('game', END_TURN)).resolves.toEqual({ version: 7 });
    expect(ids).toEqual([ids[0], ids[0]]);
  });

  it('throws a refusal with its code and sentence', async () => {
    const problem = { status: 422, code: 'not-your-turn', detail: 'Wait your turn.' };
    const channel = await channelTo((socket) => socket.on('command', (_body, reply) => reply(problem)));
    await expect(channel.command('game', END_TURN)).rejects.toMatchObject({
      status: 422,
      code: 'not-your-turn',
      message: 'Wait your turn.',
    });
  });

  it('does not stay in a game whose watcher stopped before there was a connection', async () => {
    const messages: string[] = [];
    const channel = await channelTo((socket) => {
      socket.onAny((name) => messages.push(name));
      socket.on('watch', (_body, reply) => reply({ events: [], through: 0, more: false }));
      socket.on('command', (_body, reply) => reply({ version: 1 }));
    });
    const stop = channel.watch('game', 0, { onEvents: () => undefined, onChange: () => undefined });
    stop();
    await channel.command('other', END_TURN);
    await channel.command('other', END_TURN);
    expect(messages.filter((name) => name !== 'command')).toEqual(['watch', 'unwatch']);
  });

  it('watches again after a reconnection, from the last version that it heard', async () => {
    const channel = await channelTo((socket) =>
      socket.on('watch', ({ after }, reply) => {
        reply({ events: [{ version: after + 1, type: 'Moved', data: {} }], through: after + 1, more: false });
        if (after === 3) socket.conn.close();
      }),
    );
    const heard: number[] = [];
    await new Promise<void>((resolve) =>
      channel.watch('game', 3, {
        onEvents: ({ through }) => heard.push(through) === 2 && resolve(),
        onChange: () => undefined,
      }),
    );
    expect(heard).toEqual([4, 5]);
  });
});
