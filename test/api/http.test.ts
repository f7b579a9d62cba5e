import { openDatabase } from '@annales/event-store';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';
import request from 'supertest';
import { HOSTED_GAMES } from '../../apps/server/src/registry';
import { scratchEmbedded } from '../../libs/event-store/src/testing/scratch';
import { HOT_SEAT, Player } from '../support/player';
import { expectProblem, useServer } from '../support/test-server';

const server = useServer(scratchEmbedded);
const anyone = () => request(server.url);
const signUp = (body) => anyone().post('/api/guests').type('json').send(body);
const apiReference = async () => (await anyone().get('/api/docs/openapi.json').expect(200)).body;

describe('guests', () => {
  it.each(['Scipio', 'Ἀλέξανδρος', 'حنبعل', '🐘'.repeat(60), `<b>'); DROP TABLE users; --`])(
    'keep the name %s',
    async (name) => {
      expect(await (await server.join(name)).read('/api/me')).toMatchObject({ name });
    },
  );

  it.each([
    ['', 'blank'],
    [' \u200b ', 'blank'],
    ['x'.repeat(61), 'at most 60'],
    ['a\0b', 'control'],
    ['a\nb', 'control'],
    ['a\ud800', 'broken Unicode'],
    [7, 'must be a string'],
    [undefined, 'name is missing'],
  ])('cannot be named %j', async (name, why) => {
    expectProblem(await signUp({ name }), 400, 'malformed', why);
  });

  it('need their token on every route that is not declared public', async () => {
    const open = [];
    for (const [path, operations] of Object.entries((await apiReference()).paths)) {
      for (const method of Object.keys(operations)) {
        const { status } = await anyone()[method](path.replace(/{\w+}/g, randomUUID()));
        if (status !== 401) open.push(`${method} ${path}`);
      }
    }
    expect(open.sort()).toEqual([
      'get /health',
      'get /metrics',
      'get /ready',
      'post /api/guests',
      'post /api/sessions',
    ]);
    expectProblem(await new Player(server.url, 'made-up').get('/api/me'), 401, 'not-signed-in');
  });

  it('have no token stored in a form that could be used', async () => {
    const { body } = await signUp({ name: 'Cato' }).set('Idempotency-Key', randomUUID());
    let stored;
    await server.restart({
      async meanwhile(location) {
        const database = await openDatabase(location);
        stored = await database.dataSource.query(
          'SELECT t::text FROM tokens t UNION ALL SELECT k::text FROM idempotency_keys k',
        );
        await database.close();
      },
    });
    expect(stored.length).toBeGreaterThan(1);
    expect(JSON.stringify(stored)).not.toContain(body.token);
    expect(await new Player(server.url, body.token).read('/api/me')).toMatchObject({ name: 'Cato' });
  });
});

describe('an Idempotency-Key', () => {
  async function sendThrice(send) {
    const key = randomUUID();
    const replies = await Promise.all([1, 2, 3].map(() => send().set('Idempotency-Key', key).expect(201)));
    expect(replies.map(({ body }) => body)).toEqual(Array(3).fill(replies[0].body));
    return replies[0].body;
  }

  it('makes each route that creates act once', async () => {
    const { token } = await sendThrice(() => signUp({ name: 'Cato' }));
    const cato = new Player(server.url, token);
    const { id } = await sendThrice(() => cato.post('/api/games', { game: 'rome', seats: HOT_SEAT }));
    const save = await sendThrice(() => cato.post(`/api/games/${id}/saves`, { name: 'Once' }));
    await sendThrice(() => cato.post(`/api/saves/${save.id}/load`));
    expect((await cato.read('/api/games')).games).toHaveLength(2);
    expect((await cato.read('/api/saves')).saves).toHaveLength(1);
  });

  it('belongs to one user and one request', async () => {
    const create = (player, seats) =>
      player.post('/api/games', { game: 'rome', seats }).set('Idempotency-Key', 'k');
    const mine = await create(server.host, HOT_SEAT).expect(201);
    const theirs = await create(await server.join(), HOT_SEAT).expect(201);
    expect(theirs.body.id).not.toBe(mine.body.id);
    expectProblem(await create(server.host, HOT_SEAT.slice(1)), 409, 'idempotency-key-reused');
  });
});

describe('bad requests', () => {
  it.each([
    ['{"name":', 'bad-json'],
    ['[]', 'malformed'],
    ['null', 'malformed'],
    [undefined, 'malformed'],
    ['{"name":"Cato","admin":true}', 'malformed'],
    ['{"name":"Cato","constructor":{}}', 'malformed'],
    ['{"name":"Cato","__proto__":{}}', 'malformed'],
    [`{"name":${'['.repeat(31)}${']'.repeat(31)}}`, 'malformed'],
    [`{"name":${'['.repeat(32)}${']'.repeat(32)}}`, 'too-deep'],
  ])('%s is %s', async (body, code) => {
    expectProblem(await signUp(body), 400, code);
  });

  it('refuses text that is not UTF-8, where it would otherwise mangle it', async () => {
    const latin1 = Buffer.from('{"name":"José"}', 'latin1');
    expectProblem(await anyone().post('/api/guests').send(latin1), 400, 'bad-json', 'UTF-8');
  });

  it('takes 256 KB and no more', async () => {
    await signUp('{"name":"Cato"}'.padEnd(256 * 1024)).expect(201);
    expectProblem(await signUp('{"name":"Cato"}'.padEnd(256 * 1024 + 1)), 413, 'too-large', '256 KB');
  });

  it('refuses a large body before it has been sent', async () => {
    const upload = http.request(`${server.url}/api/guests`, {
      method: 'POST',
      headers: { 'Content-Length': 1e9 },
    });
    upload.flushHeaders();
    const [response] = await once(upload, 'response');
    upload.destroy();
    expect(response.statusCode).toBe(413);
  });

  it.each([
    ['/api/nothing', 404, 'unknown-route'],
    ['/assets/nothing.js', 404, 'unknown-route'],
    ['/api/games/nothing', 404, 'game-not-found'],
    ['/api/games/%00/provinces', 404, 'game-not-found'],
    [`/api/games/${randomUUID()}`, 404, 'game-not-found'],
    ['/api/games/%E0%A4', 400, 'malformed'],
  ])('GET %s is a problem', async (path, status, code) => {
    expectProblem(await server.host.get(path), status, code);
  });
});

it('sends a content policy that allows only its own scripts, and works over plain HTTP', async () => {
  const { headers } = await anyone().get('/health').expect(200);
  expect(headers['content-security-policy'].split(';')).toEqual(
    expect.arrayContaining(["default-src 'self'", "script-src 'self'", "frame-ancestors 'none'"]),
  );
  expect(headers['content-security-policy']).not.toMatch(/upgrade-insecure-requests|unsafe-/);
  expect(headers['strict-transport-security']).toBeUndefined();
});

it('describes every reply and every command in OpenAPI', async () => {
  const { paths, components } = await apiReference();
  for (const { responses } of Object.values(paths).flatMap(Object.values)) {
    const content = (responses[200] ?? responses[201])?.content ?? {};
    if (content['application/json']) expect(content['application/json'].schema.type).toMatch(/object|array/);
    else
      expect(
        content['application/x-ndjson'] ??
          content['application/gzip'] ??
          content['text/plain'] ??
          responses[204],
      ).toBeDefined();
  }
  const types = components.schemas.CommandBody.anyOf.map(({ properties }) => properties.type.enum[0]);
  expect(types).toEqual(HOSTED_GAMES.flatMap(({ orders }) => [...Object.keys(orders), 'Undo']));
  expect(components.schemas.Invade).toMatchObject({
    properties: { units: { type: 'array' }, from: { type: 'string' } },
    required: ['units', 'target'],
  });
  expect(paths['/api/games'].post.parameters).toMatchObject([{ name: 'Idempotency-Key', in: 'header' }]);
  await anyone()
    .get('/api/docs')
    .expect(200)
    .expect('Content-Type', /html/)
    .expect('Content-Encoding', 'gzip');
});
