import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Client } from './client';

const AWAY = { status: 503, code: 'database-away', detail: 'Try again.' };
const MY_TURN = { id: 'one', version: 3, seats: [{ side: 'red', mine: true }], waitingOn: ['red'] };

/** The client is closed while the server holds its request of this number, which then gets `last`. */
async function closedDuring(number: number, last: object, follow: (client: Client) => AsyncGenerator) {
  let asked = 0;
  const server = createServer((request, response) => {
    const isLast = request.url.startsWith('/api') && ++asked === number;
    if (isLast) client.close();
    response.statusCode = isLast && last === AWAY ? 503 : 200;
    response.end(JSON.stringify(isLast ? last : MY_TURN));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const client = new Client(`http://127.0.0.1:${(server.address() as AddressInfo).port}`, 'token');
  try {
    return await follow(client).next();
  } finally {
    server.close().closeAllConnections();
  }
}

describe.each(['turns', 'boards'] as const)('closing the client ends %s quietly', (method) => {
  it.each([
    ['as it begins, with the server away', 1, AWAY],
    ['as it begins, with a reply on its way', 1, MY_TURN],
    ['later, with the server away', 2, AWAY],
    ['later, with a reply on its way', 2, MY_TURN],
  ])('%s', async (_when, number, last) => {
    expect(await closedDuring(number, last, (client) => client[method]('one'))).toEqual({ done: true });
  });
});

it.each([undefined, 'localhost:3000', '/games/one/join#code', 'http://'])(
  'refuses %s as a server',
  async (server) => {
    expect(() => new Client(server, 'token')).toThrow('whole address');
    await expect(Client.guest(server, 'Cato')).rejects.toThrow('whole address');
  },
);
