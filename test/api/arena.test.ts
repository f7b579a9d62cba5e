import { verifyLog } from '@annales/engine/verify';
import { findGame } from '@annales/games';
import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { adminOf, runRound } from '../support/admin';
import { ended, fight, saveSoldier, SMALL_FIELD, soldierFile } from '../support/arena';
import { eventually } from '../support/eventually';
import { entriesIn, exported, imported } from '../support/log-files';
import { Player } from '../support/player';
import { expectProblem, useServer } from '../support/test-server';

const server = useServer();
const BOTH_MINE = [
  { side: 'red', player: 'me' },
  { side: 'blue', player: 'me' },
];

describe('a battle', () => {
  it('is Easy against Medium on the usual field, and a finished game with one event a round', async () => {
    const { id } = (await server.host.post('/api/arena/battles').expect(201)).body;
    const { fighters, settings, result } = await server.host.read(`/api/arena/battles/${id}`);
    expect([fighters.red.name, fighters.blue.name]).toEqual(['Easy', 'Medium']);
    expect(settings).toEqual({ rows: 14, cols: 28, soldiers: 50, obstacles: 30 });
    const rounds = Array(result.rounds).fill('RoundFought');
    const types = (await server.host.events(id)).map(({ type }) => type);
    expect(types).toEqual(['FieldLaid', 'ArmyMustered', 'ArmyMustered', ...rounds, 'BattleEnded']);
    const winners = result.winner ? [result.winner] : [];
    expect(await server.host.game(id)).toMatchObject({ game: 'arena', outcome: { winners } });
  });

  it('is the same for the same seed, from the editor or from a saved version', async () => {
    const source = soldierFile();
    const { id: soldierId } = await saveSoldier(server.host, source);
    await server.host.post(`/api/arena/soldiers/${soldierId}/versions`, { source: 'a draft' }).expect(201);
    const typed = await fight(server.host, { red: { source }, seed: 'cannae' });
    const saved = await fight(server.host, { red: { soldierId, version: 1 }, seed: 'cannae' });
    const other = await fight(server.host, { red: { source }, seed: 'zama' });
    expect(saved.fighters.red).toEqual({ name: 'Roamer', mind: 'custom', soldierId, version: 1 });
    expect(await server.host.events(saved.id)).toEqual(await server.host.events(typed.id));
    expect(await server.host.events(other.id)).not.toEqual(await server.host.events(typed.id));
  });

  it('exports a log that verifies and imports, and holds nothing that its author wrote', async () => {
    const red = { source: soldierFile('console.log("watchword");'), name: 'Watchword' };
    const { id, seed, settings } = await fight(server.host, { red });
    const log = await exported(server.host, id);
    expect(log).not.toMatch(/watchword|roamer/i);
    const verdict = await verifyLog(Readable.from([Buffer.from(log)]), { findGame });
    expect(verdict).toMatchObject({ ok: true, checked: 'dice', version: entriesIn(log).length });

    const reader = await server.join();
    const copy = await imported(reader, log);
    expect(await reader.events(copy)).toEqual(await server.host.events(id));
    const fighters = { red: { name: 'Custom' }, blue: { name: 'Medium' } };
    expect(await reader.read(`/api/arena/battles/${copy}`)).toMatchObject({
      fighters,
      seed,
      settings,
      result: null,
    });
    expect((await reader.read('/api/games')).games).toMatchObject([{ id: copy }]);
    expect((await reader.read('/api/arena/battles')).battles).toEqual([]);
    expectProblem(await reader.post(`/api/games/${copy}/seating`, { seats: BOTH_MINE }), 422, 'not-playable');
  });

  it('is private until it is shared, and its remarks stay so', async () => {
    const { id, remarks } = await fight(server.host, {
      red: { source: soldierFile('console.log("a\\0b");') },
    });
    expect(remarks[0]).toMatchObject({
      team: 'red',
      round: 1,
      kind: 'log',
      text: expect.stringMatching(/^a/),
    });
    const stranger = await server.join();
    expectProblem(await stranger.get(`/api/arena/battles/${id}`), 403, 'not-your-game');
    await server.host.patch(`/api/games/${id}`, { public: true, spectators: true }).expect(204);
    expect(await stranger.read(`/api/arena/battles/${id}`)).toMatchObject({ id, remarks: null });
  });

  it('reports an exception at its line, and goes on', async () => {
    const { result, remarks } = await fight(server.host, { red: { source: soldierFile('null.sword;') } });
    expect(result.violations).toEqual([{ team: 'red', rule: 'exception', count: result.turns.red }]);
    expect(remarks[0]).toMatchObject({ kind: 'error', line: 4 });
  });

  it.each([
    ['endless-loop', 'for (;;);'],
    ['endless-recursion', 'this.performMyTurn();'],
    ['out-of-memory', 'for (const hoard = []; ; ) hoard.push(new ArrayBuffer(1 << 22));'],
  ])('is forfeited by %s, and the server fights on', async (reason, code) => {
    const { id, result } = await fight(server.host, { red: { source: soldierFile(code) } });
    expect(result).toMatchObject({ winner: 'blue', reason });
    expect((await server.host.events(id)).at(-1).data).toEqual({ winner: 'blue', reason });
    expect((await fight(server.host, { red: { source: soldierFile() } })).result.violations).toEqual([]);
  });

  it.each([
    [{ red: 'genius' }, 400, 'malformed', 'red must be easy, medium, smart'],
    [{ red: { source: 7 } }, 400, 'malformed', 'red.source must be a string'],
    [{ red: { source: 'a\0' } }, 400, 'malformed', 'NUL'],
    [{ blue: { soldierId: randomUUID(), source: '' } }, 400, 'malformed', 'no field "blue.source"'],
    [{ blue: { soldierId: randomUUID() } }, 404, 'soldier-not-found', ''],
    [{ rows: 201 }, 400, 'malformed', 'from 1 to 200'],
    [{ rows: 2, cols: 2, soldiers: 3 }, 400, 'bad-option', 'do not fit'],
    [{ seed: 'x'.repeat(101) }, 400, 'bad-option', '100 characters'],
    [{ red: { source: 'é'.repeat(64 * 1024 + 1) } }, 413, 'too-large', '128 KB'],
    [{ blue: { source: soldierFile('let let;') } }, 422, 'bad-soldier', 'line 4'],
  ])('is refused, and leaves nothing: case %#', async (wish, status, code, detail) => {
    const player = await server.join();
    for (const route of ['battles', 'series']) {
      expectProblem(await player.post(`/api/arena/${route}`, wish), status, code, detail);
      expect((await player.read(`/api/arena/${route}`))[route]).toEqual([]);
    }
  });

  it('keeps the remarks of the latest 20 alone', async () => {
    const player = await server.join();
    const tiny = { rows: 1, cols: 2, soldiers: 1 };
    const [first, second] = [await fight(player, tiny), await fight(player, tiny)];
    for (let count = 2; count < 21; count++) await fight(player, tiny);
    expect((await player.read(`/api/arena/battles/${first.id}`)).remarks).toBeNull();
    expect((await player.read(`/api/arena/battles/${second.id}`)).remarks).toEqual([]);
  });
});

describe('the routes of other games', () => {
  it('neither make a battle nor play on from one', async () => {
    const { host } = server;
    const { id } = await fight(host);
    const forged = { side: 'red', type: 'Fight', data: { rounds: [], forfeit: null } };
    const refusals = [
      await host.post('/api/games', { game: 'arena', seats: BOTH_MINE }),
      await host.command(id, forged),
      await host.post(`/api/games/${id}/saves`, { name: 'Before' }),
      await host.post(`/api/games/${id}/branches`, { version: 3 }),
    ];
    for (const refusal of refusals) expectProblem(refusal, 422, 'not-playable', 'POST /api/arena/battles');
    expect(await host.read(`/api/games/${id}/moments/3`)).toMatchObject({ branchesAt: null });
  });

  it('list no battles, unless the admin asks for them', async () => {
    const player = await server.join();
    const { id } = await fight(player);
    expect(await player.read('/api/games')).toEqual({ games: [] });
    expect(await player.read('/api/saves')).toEqual({ saves: [] });
    expect((await player.read('/api/arena/battles')).battles).toMatchObject([{ id }]);
    const admin = adminOf(server);
    expect((await admin.read('/api/admin/games')).games).toEqual([]);
    expect((await admin.read('/api/admin/games?game=arena')).games[0]).toMatchObject({ id });
    expect(await runRound(admin, 'check')).toMatchObject({ findings: [], failure: null });
  });
});

describe('a check', () => {
  const check = async (source: string) =>
    (await server.host.post('/api/arena/checks', { source }).expect(200)).body;

  it('gives a sound class its name and attributes', async () => {
    const attributes = { health: 10, armour: 25, strength: 25, skill: 40 };
    expect(await check(soldierFile('', { INITIAL_HEALTH: 10, SKILL: 40 }))).toEqual({
      ok: true,
      name: 'Roamer',
      attributes,
    });
  });

  it.each([
    [soldierFile('let let;'), { rule: 'syntax', line: 4 }],
    [soldierFile('', { SKILL: 26 }), { rule: 'attribute-sum' }],
    [soldierFile('', { SKILL: 0, ARMOR: 50 }), { rule: 'attribute-range' }],
    ['', { rule: 'missing-member' }],
  ])('names the line or the rule of fault %#', async (source, fault) => {
    expect(await check(source)).toMatchObject({ ok: false, faults: [fault] });
  });
});

describe('a saved soldier', () => {
  it('keeps each different version, under a number that is never used again', async () => {
    const player = await server.join();
    const path = `/api/arena/soldiers/${(await saveSoldier(player, 'one')).id}`;
    const save = async (source) =>
      (await player.post(`${path}/versions`, { source }).expect(201)).body.version;
    expect([await save('twö'), await save('twö')]).toEqual([2, 2]);
    expect(await player.read(`${path}/versions/2`)).toMatchObject({ source: 'twö', bytes: 4 });
    await player.delete(`${path}/versions/2`).expect(204);
    expectProblem(await player.delete(`${path}/versions/1`), 422, 'only-version');
    expect(await save('three')).toBe(3);
    expect(await player.read(path)).toMatchObject({
      source: 'three',
      versions: [{ version: 3 }, { version: 1 }],
    });
    for (const version of ['2', '9'.repeat(30)]) {
      expectProblem(await player.get(`${path}/versions/${version}`), 404, 'version-not-found');
    }
    expectProblem(await player.get(`${path}/versions/latest`), 400, 'malformed');
  });

  it('is renamed and deleted by its owner, and does not exist for anyone else', async () => {
    const [owner, stranger] = [await server.join(), await server.join()];
    const { id } = await saveSoldier(owner);
    const path = `/api/arena/soldiers/${id}`;
    const tries = [
      await stranger.get(path),
      await stranger.get(`${path}/versions/1`),
      await stranger.patch(path, { name: 'Mine' }),
      await stranger.post(`${path}/versions`, { source: '' }),
      await stranger.delete(`${path}/versions/1`),
      await stranger.delete(path),
      await stranger.post('/api/arena/battles', { red: { soldierId: id } }),
      await stranger.post('/api/arena/entries', { name: 'Mine', soldier: { soldierId: id } }),
      await owner.get('/api/arena/soldiers/nothing'),
    ];
    for (const refusal of tries) expectProblem(refusal, 404, 'soldier-not-found');
    const name = `Ἕκτωρ'); --`;
    await owner.patch(path, { name }).expect(200);
    expect((await owner.read('/api/arena/soldiers')).soldiers).toMatchObject([{ id, name, version: 1 }]);
    await owner.delete(path).expect(204);
    expect(await owner.read('/api/arena/soldiers')).toEqual({ soldiers: [] });
  });

  it('is refused past 4 MB or 50 soldiers, and nothing is dropped', async () => {
    const player = await server.join();
    const save = (source) => player.post('/api/arena/soldiers', { name: 'One more', source });
    for (let count = 0; count < 32; count++) await saveSoldier(player, 'x'.repeat(128 * 1024));
    expectProblem(await save('x'), 422, 'too-much-source', '4 MB');
    for (let count = 32; count < 50; count++) await saveSoldier(player, '');
    expectProblem(await save(''), 422, 'too-many-soldiers', '50');
    expect((await player.read('/api/arena/soldiers')).soldiers).toHaveLength(50);
  });
});

describe('a series', () => {
  const start = async (player: Player, wish: object) =>
    `/api/arena/series/${(await player.post('/api/arena/series', { ...SMALL_FIELD, ...wish }).expect(201)).body.id}`;

  it('tallies 100 battles, stores no game, and opens any of them as it was fought', async () => {
    const player = await server.join();
    const path = await start(player, { red: 'smart', blue: 'easy' });
    const { results, redWins, blueWins, draws, winRates, fought } = await ended(player, path);
    expect([fought, redWins + blueWins + draws]).toEqual([100, 100]);
    expect(new Set(results.map(({ seed }) => seed)).size).toBe(100);
    expect(redWins).toBe(results.filter(({ winner }) => winner === 'red').length);
    expect(winRates.red.rate).toBe(redWins / 100);
    expect(winRates.red.margin).toBeLessThan(0.1);
    expect(await player.read('/api/arena/battles')).toEqual({ battles: [] });

    const { body: opened } = await player.post(`${path}/battles/37`).expect(201);
    expect((await player.read(`/api/arena/battles/${opened.id}`)).result).toEqual(results[36]);
    await player.post(`${path}/battles/37`).expect(201, opened);
    expectProblem(await player.post(`${path}/battles/101`), 404, 'battle-not-found');
    expectProblem(await server.host.get(path), 404, 'series-not-found');
    expectProblem(await server.host.post(`${path}/battles/37`), 404, 'series-not-found');
  });

  it('outlives its soldier, and tells each error once', async () => {
    const { id: soldierId } = await saveSoldier(server.host, soldierFile('throw new Error("Mutiny");'));
    const path = await start(server.host, { red: { soldierId }, battles: 2 });
    await server.host.delete(`/api/arena/soldiers/${soldierId}`).expect(204);
    const errors = [{ team: 'red', line: 4, text: expect.stringContaining('Mutiny') }];
    expect(await ended(server.host, path)).toMatchObject({ status: 'done', fought: 2, errors });
    await server.host.post(`${path}/battles/2`).expect(201);
  });

  it("takes turns with other people's, one to a user, and can be stopped", async () => {
    const [patient, hasty] = [await server.join(), await server.join()];
    const long = await start(patient, {
      red: { source: soldierFile() },
      rows: 14,
      cols: 28,
      soldiers: 20,
      battles: 200,
    });
    expectProblem(await patient.post('/api/arena/series', SMALL_FIELD), 429, 'too-many-at-once');
    expect(await ended(hasty, await start(hasty, { battles: 1 }))).toMatchObject({ fought: 1 });
    await eventually(async () => (await patient.read(long)).fought > 0);
    const { body: stopped } = await patient.post(`${long}/stop`).expect(200);
    expect(stopped.status).toBe('done');
    expect(stopped.fought).toBeLessThan(200);
    expect(await ended(patient, await start(patient, { battles: 1 }))).toMatchObject({ fought: 1 });
    expect(await patient.read(long)).toEqual(stopped);
  });
});

it('acts once for an Idempotency-Key', async () => {
  const player = await server.join();
  const wishes = { battles: SMALL_FIELD, series: SMALL_FIELD, soldiers: { name: 'Once', source: '' } };
  for (const [route, wish] of Object.entries(wishes)) {
    const send = () => player.post(`/api/arena/${route}`, wish).set('Idempotency-Key', route).expect(201);
    const [first, second] = await Promise.all([send(), send()]);
    expect(second.body).toEqual(first.body);
    expect((await player.read(`/api/arena/${route}`))[route]).toHaveLength(1);
  }
});
