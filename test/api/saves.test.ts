import { hashOf } from '@annales/engine';
import { EventStore, openDatabase } from '@annales/event-store';
import { rome } from '@annales/rome';
import { randomUUID } from 'node:crypto';
import { describeOnEitherDatabase } from '../../libs/event-store/src/testing/scratch';
import { HOT_SEAT, setTax } from '../support/player';
import { expectProblem, useServer } from '../support/test-server';

describeOnEitherDatabase('saves', (makeScratch) => {
  const server = useServer(makeScratch);
  const save = async (id, name, player = server.host) =>
    (await player.post(`/api/games/${id}/saves`, { name }).expect(201)).body;
  const load = async ({ id }, player = server.host) =>
    (await player.post(`/api/saves/${id}/load`).expect(201)).body.id;

  it('load as a new game with the same history, and leave the old one alone', async () => {
    const { id } = await server.host.create();
    await server.host.playAtRandom(id, 25, 'before');
    const then = await server.host.game(id);
    const history = await server.host.events(id);
    const treasuries = await server.host.read(`/api/games/${id}/treasuries/history`);
    const saved = await save(id, 'Before the Alps');
    await server.host.playAtRandom(id, 5, 'after');
    const now = await server.host.game(id);

    const loaded = await load(saved);
    expect(saved.version).toBe(then.version);
    expect((await server.host.game(loaded)).view).toEqual(then.view);
    expect(await server.host.events(loaded)).toEqual([
      ...history,
      { version: then.version + 1, type: 'Resumed', data: {} },
    ]);
    expect(await server.host.read(`/api/games/${loaded}/treasuries/history`)).toEqual(treasuries);
    await server.host.playAtRandom(loaded, 5, 'otherwise');
    expect(await server.host.game(id)).toEqual(now);
  });

  it('load without their snapshot, as one unbroken chain that promises new dice', async () => {
    const { id } = await server.host.create();
    await server.host.command(id, setTax('low')).expect(200);
    const saved = await save(id, 'Twice');
    const loads = [await load(saved), await load(saved)];
    const logs = [];
    let origins;
    await server.restart({
      async meanwhile(location) {
        const { dataSource, close } = await openDatabase(location);
        const store = new EventStore(dataSource.manager);
        for (const each of loads) logs.push(await store.read({ id: each, rules: rome, secret: '' }, 0, 4));
        origins = await dataSource.query('SELECT origin_id, origin_version FROM games WHERE id = ANY($1)', [
          loads,
        ]);
        await dataSource.query(`UPDATE snapshots SET position = 'spoilt'`);
        await close();
      },
    });

    for (const log of logs)
      expect(log.reduce((previous, entry) => hashOf(previous, entry), '')).toBe(log[3].hash);
    expect(logs[0][3].cause.promise).not.toBe(logs[1][3].cause.promise);
    expect(origins).toEqual(Array(2).fill({ origin_id: id, origin_version: 3 }));
    expect((await server.host.game(await load(saved))).view.provinces.latium.tax).toBe('low');
  });

  it('keep everyone in their seat, whoever loads', async () => {
    const { id, invitation } = await server.host.create([
      HOT_SEAT[0],
      { player: 'open' },
      { player: 'random' },
    ]);
    const guest = await server.join('Brennus');
    await guest.post(`/api/games/${id}/seats`, { invitation }).expect(201);
    const loaded = await load(await save(id, 'Together'), guest);
    for (const player of [server.host, guest]) {
      expect((await player.game(loaded)).seats).toEqual((await player.game(id)).seats);
    }
  });

  it('are listed newest first, for all games or one', async () => {
    const player = await server.join();
    const [one, other] = [await player.create(), await player.create()];
    const first = await save(one.id, 'Первый', player);
    await save(other.id, 'Second', player);

    expect((await player.read('/api/saves')).saves.map(({ name }) => name)).toEqual(['Second', 'Первый']);
    expect((await player.read(`/api/saves?gameId=${one.id}`)).saves).toEqual([
      {
        ...first,
        name: 'Первый',
        gameId: one.id,
        game: 'rome',
        turn: 1,
        sides: ['romans', 'gauls'],
        automatic: false,
        savedAt: expect.stringMatching(/^\d{4}-.*Z$/),
      },
    ]);
  });

  it('are made at a victory, and playing on is loading that save', async () => {
    const { id } = await server.host.create([HOT_SEAT[0]], { goal: 'TREASURY' });
    const { body } = await server.host.command(id, { type: 'SkipYears', data: { years: 100 } }).expect(200);
    expect(await server.host.game(id)).toMatchObject({ outcome: { winners: ['romans'] }, waitingOn: [] });
    expectProblem(await server.host.command(id), 422, 'game-over');

    const { saves } = await server.host.read(`/api/saves?gameId=${id}`);
    expect(saves).toMatchObject([{ automatic: true, version: body.version }]);
    const loaded = await load(saves[0]);
    await server.host.command(loaded).expect(200);
    expect((await server.host.game(loaded)).outcome).toBeNull();
  });

  it('refuse a bad name or an unknown id', async () => {
    const { id } = await server.host.create();
    expectProblem(
      await server.host.post(`/api/games/${id}/saves`, { name: 'x'.repeat(61) }),
      400,
      'malformed',
      '60',
    );
    for (const saveId of ['nothing', randomUUID()]) {
      expectProblem(await server.host.post(`/api/saves/${saveId}/load`), 404, 'save-not-found');
    }
  });
});
