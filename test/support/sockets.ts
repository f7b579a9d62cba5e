import { io } from 'socket.io-client';

const PUSHES = [
  'events',
  'game',
  'turn',
  'presence',
  'chat',
  'snapshot',
  'problem',
  'connect_error',
  'disconnect',
];

/** Returns the way to open bare sockets, which keep what they hear and are closed after each test. */
export function useSockets(server: { url: string; host: { token: string } }) {
  const sockets = [];
  afterEach(() => sockets.splice(0).forEach((socket) => socket.close()));

  return ({ token }: { token?: unknown } = server.host, options = {}) => {
    const usual = { auth: { token }, transports: ['websocket'], reconnection: false, forceNew: true };
    const socket = io(server.url, { ...usual, ...options });
    sockets.push(socket);
    const heard = Object.fromEntries(PUSHES.map((name) => [name, []]));
    for (const name of PUSHES) socket.on(name, (push) => heard[name].push(push));
    return { heard, socket, ask: (name, ...body) => socket.emitWithAck(name, ...body) };
  };
}
