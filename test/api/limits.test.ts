import { randomUUID } from 'node:crypto';
import request from 'supertest';
import { eventually } from '../support/eventually';
import { commandBody, HOT_SEAT } from '../support/player';
import { useSockets } from '../support/sockets';
import { expectProblem, useServer } from '../support/test-server';

const server = useServer();
const connect = useSockets(server);
const times = (count, act) => Promise.all(Array.from({ length: count }, (_, index) => act(index)));
const countOf = (replies, wanted) => replies.filter(({ status }) => status === wanted).length;
const from = (forwarded, path, body) =>
  request(server.url).post(path).set('X-Forwarded-For', forwarded).send(body);
const signUpFrom = (forwarded) => from(forwarded, '/api/guests', { name: 'Many' });

describe('with no proxy', () => {
  beforeAll(() => server.restart({ rateLimit: 2 }));

  it("counts each user's commands apart, over both channels together", async () => {
    const other = await server.join();
    const [mine, theirs] = [await server.host.create(), await other.create()];
    const { ask } = connect();
    const bySocket = await times(20, () => ask('command', { gameId: mine.id, ...commandBody() }));
    expect(bySocket).toContainEqual(expect.objectContaining({ code: 'too-fast', retryAfter: 1 }));
    const refused = (await times(20, () => server.host.command(mine.id))).find(
      ({ status }) => status === 429,
    );
    expectProblem(refused, 429, 'too-fast', '2 commands a second');
    expect(refused.headers['retry-after']).toBe('1');
    await other.command(theirs.id).expect(200);
  });

  it('limits chat', async () => {
    const { id: gameId } = await server.host.create();
    const { ask } = connect();
    const replies = await times(25, () =>
      ask('say', { gameId, room: 'all', messageId: randomUUID(), text: 'Hi' }),
    );
    expect(countOf(replies, 429)).toBe(5);
  });

  it('limits new games, and counts loads and imports among them', async () => {
    const player = await server.join();
    const { id } = await player.create();
    const { body: save } = await player.post(`/api/games/${id}/saves`, { name: 'One' }).expect(201);
    const wish = { game: 'rome', seats: [HOT_SEAT[0], { player: 'open' }] };
    expect(countOf(await times(60, () => player.post('/api/games', wish)), 201)).toBe(59);
    expectProblem(await player.post('/api/imports', '{}'), 429, 'too-fast', '60 new games');
    expect(await connect(player).ask('load', { saveId: save.id })).toMatchObject({ status: 429 });
  });

  it('believes no forwarded address', async () => {
    const replies = await times(61, (index) => signUpFrom(`192.0.2.${index}`));
    expect(countOf(replies, 429)).toBeGreaterThan(0);
  });
});

describe('behind a proxy', () => {
  beforeAll(() => server.restart({ rateLimit: 50, trustProxy: 1, publicUrl: 'https://annales.example' }));

  it('counts sign-ups by the address that the proxy added, and by network for IPv6', async () => {
    const replies = await times(61, (index) => signUpFrom(`192.0.2.${index}, 2001:db8:0:1::${index + 1}`));
    expect([countOf(replies, 201), countOf(replies, 429)]).toEqual([60, 1]);
    await signUpFrom('2001:db8:0:2::1').expect(201);
  });

  it('throttles guesses at a password, even sent together, without locking its owner out', async () => {
    const login = { username: 'target', password: 'the right one' };
    await server.host.post('/api/accounts', login).expect(201);
    const guess = (index) =>
      from(`192.0.2.1:${1000 + index}`, '/api/sessions', { ...login, password: `no ${index}` });
    const replies = await times(8, guess);
    expect([countOf(replies, 403), countOf(replies, 429)]).toEqual([5, 3]);
    expectProblem(await from('192.0.2.1', '/api/sessions', login), 429, 'too-fast', '15 minutes');
    for (let again = 0; again < 6; again++) await from('192.0.2.2', '/api/sessions', login).expect(201);
  });

  it('lets in the sockets of its own pages, and of no other site', async () => {
    const connectFrom = (origin) => connect(server.host, { extraHeaders: { origin } });
    for (const origin of [server.url, 'https://annales.example']) {
      expect(await connectFrom(origin).ask('unwatch', { gameId: '' })).toEqual({});
    }
    for (const origin of ['https://other.example', 'http://annales.example', 'null']) {
      const { heard, socket } = connectFrom(origin);
      await eventually(() => heard.connect_error[0] ?? socket.connected);
      expect(socket.connected).toBe(false);
    }
  });
});
