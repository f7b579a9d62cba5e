import request from 'supertest';
import { describeOnBothDatabases } from '../../libs/event-store/src/testing/scratch';
import { adminOf, fightBattle } from '../support/admin';
import { HOT_SEAT, setTax } from '../support/player';
import { expectProblem, useServer } from '../support/test-server';

describeOnBothDatabases('the admin routes', (makeScratch) => {
  const server = useServer(makeScratch);
  const read = (path) => adminOf(server).read(`/api/admin/${path}`);
  const keys = (events) => events.map(({ gameId, version }) => `${gameId}.${version}`);
  let id, taxedAt, battleAt, head;

  async function readAll(kind: 'games' | 'events', query = '') {
    const found = [];
    for (let before = ''; ;) {
      const page = await read(`${kind}?${query}${before}`);
      found.push(...page[kind]);
      if (!page.next) return found;
      before = `&before=${page.next}`;
    }
  }

  beforeAll(async () => {
    ({ id } = await server.host.create());
    taxedAt = (await server.host.command(id, setTax('low')).expect(200)).body.version;
    battleAt = await fightBattle(server.host, id);
    for (let round = 0; round < 15; round++) {
      for (const side of ['romans', 'gauls']) await server.host.command(id, { side }).expect(200);
    }
    head = (await server.host.game(id)).version;
  });

  it('take the admin secret and nothing else, every one of them', async () => {
    const { paths } = (await request(server.url).get('/api/docs/openapi.json')).body;
    const routes = Object.keys(paths).filter((path) => path.startsWith('/api/admin/'));
    expect(routes).toHaveLength(10);
    for (const route of routes) {
      const [method] = Object.keys(paths[route]);
      const call = () => request(server.url)[method](route.replace('{id}', id).replace('{version}', '1'));
      expectProblem(await call(), 401, 'not-signed-in', '--new-admin-secret');
      expectProblem(await call().auth('a-guess', { type: 'bearer' }), 401, 'not-signed-in');
      expectProblem(await call().auth(server.host.token, { type: 'bearer' }), 403, 'admin-only');
    }
    expectProblem(await adminOf(server).get('/api/games'), 401, 'not-signed-in');
  });

  it("list everybody's games in pages, newest first", async () => {
    const other = await server.join('Hanno');
    const made = [];
    for (let count = 0; count < 26; count++)
      made.unshift((await other.create([HOT_SEAT[0], { player: 'open' }])).id);
    const games = await readAll('games');
    expect(games.map((game) => game.id)).toEqual([...made, id]);
    expect(games[0].seats).toMatchObject([{ kind: 'human', name: 'Hanno' }, { kind: 'open' }]);
    expect(games.at(-1)).toMatchObject({ game: 'rome', version: head, damage: null });
  });

  it('page through every event once, of one game and of all', async () => {
    const countdown = Array.from({ length: head }, (_, index) => `${id}.${head - index}`);
    expect(head).toBeGreaterThan(50);
    expect(keys(await readAll('events', `gameId=${id}`))).toEqual(countdown);
    expect(keys(await readAll('events', `gameId=${id.slice(0, 8)}`))).toEqual(countdown);
    expect(keys(await readAll('events'))).toEqual(countdown);
  });

  it('filter events by type, actor, versions and dice', async () => {
    const versions = async (query) => (await readAll('events', query)).map(({ version }) => version);
    expect(await versions('type=taxset')).toEqual([taxedAt]);
    expect(await versions('from=2&to=3')).toEqual([3, 2]);
    expect(await versions(`gameId=${id}&from=2&to=3`)).toEqual([3, 2]);
    expect(await versions('rolled=true&actor=romans')).toEqual([battleAt]);
    expect(await versions('actor=romans&type=BattleEnded')).toHaveLength(1);
    expect(await versions('actor=gauls&type=Battle')).toEqual([]);
  });

  it('show a new event of any game at the head of the tail', async () => {
    const { id: second } = await server.host.create();
    const { version } = (await server.host.command(second, setTax('high'))).body;
    const [latest] = (await read('events')).events;
    expect(latest).toMatchObject({ gameId: second, version, cause: { actor: 'romans', command: 'SetTax' } });
  });

  it('show the state at a version, and what its event changed', async () => {
    const { changes, state, cause } = await read(`games/${id}/versions/${taxedAt}`);
    expect(changes).toEqual([{ path: ['provinces', 'latium', 'tax'], before: 'normal', after: 'low' }]);
    expect(state.provinces.latium.tax).toBe('low');
    expect(cause).toMatchObject({ actor: 'romans', command: setTax('low'), rolled: false });
  });

  it('fight a battle again on its own dice, from any of its events', async () => {
    const retrial = await read(`games/${id}/versions/${battleAt + 2}/retrial`);
    const played = (await server.host.events(id)).slice(battleAt - 1, retrial.cause.lastVersion);
    expect(retrial).toMatchObject({ agrees: true, rulesChanged: false, cause: { firstVersion: battleAt } });
    expect(retrial.events.map(({ version, again }) => ({ version, ...again }))).toEqual(played);
    expect(played.map(({ type }) => type)).toContain('BattleEnded');
  });

  it('show no secret, key, hash or token', async () => {
    const version = `games/${id}/versions/${battleAt}`;
    const replies = await Promise.all(
      ['games', `games/${id}`, 'events?rolled=true', version, `${version}/retrial`].map(read),
    );
    expect(JSON.stringify(replies)).not.toMatch(/[\w-]{43}/);
  });

  it.each([
    ['events?before=x', 400, 'malformed'],
    ['events?from=99999999999', 400, 'malformed'],
    ['events?gameId=nothing', 404, 'game-not-found'],
    ['games?before=x', 400, 'malformed'],
    ['games/nothing', 404, 'game-not-found'],
    ['games/ID/versions/0', 404, 'version-not-found'],
    ['games/ID/versions/99999999999/retrial', 404, 'version-not-found'],
  ])('refuse %s', async (path, status, code) => {
    expectProblem(await adminOf(server).get(`/api/admin/${path.replace('ID', id)}`), status, code);
  });
});
