import { Logger } from '@nestjs/common';
import { describeOnBothDatabases } from '../../libs/event-store/src/testing/scratch';
import { adminOf, runRound, spoil } from '../support/admin';
import { HOT_SEAT, Player, setTax } from '../support/player';
import { expectProblem, useServer } from '../support/test-server';

describeOnBothDatabases('recovery', (makeScratch) => {
  const server = useServer(makeScratch);
  const logged = jest.spyOn(Logger, 'error').mockImplementation(() => undefined);
  const linesAbout = (id) => logged.mock.calls.filter(([line]) => line.includes(id));
  const provinces = (id) => server.host.read(`/api/games/${id}/provinces`);
  const games = {};
  let guest, soundProvinces;

  /** Three changes of tax, to low, high and very high. `at` is the version of the second. */
  async function taxedGame(id) {
    for (const level of ['low', 'high', 'very-high'])
      await server.host.command(id, setTax(level)).expect(200);
    return { id, at: (await server.host.game(id)).version - 1 };
  }

  async function expectToGoOn(id) {
    expect((await server.host.game(id)).view.provinces.latium.tax).toBe('low');
    await server.host.command(id).expect(200);
  }

  beforeAll(async () => {
    for (const name of ['edited', 'cut', 'unread', 'stillborn', 'misprojected', 'unprojected']) {
      const { id } = await server.host.create(HOT_SEAT, { goal: 'CONQUEST' }, { turnSeconds: 86_400 });
      games[name] = await taxedGame(id);
    }
    guest = await server.join('Brennus');
    const { id, invitation } = await server.host.create([HOT_SEAT[0], { side: 'gauls', player: 'open' }]);
    await guest.post(`/api/games/${id}/seats`, { invitation });
    games.shared = await taxedGame(id);
    soundProvinces = await provinces(games.misprojected.id);
    for (const name of ['edited', 'unread'])
      await server.host.post(`/api/games/${games[name].id}/saves`, { name });

    const event = ({ id, at }, offset = 0) => `WHERE stream_id = '${id}' AND version = ${at + offset}`;
    const meanwhile = (location) =>
      spoil(
        location,
        `UPDATE events SET data = '{"province":"latium","level":"low"}' ${event(games.edited)}`,
        `DELETE FROM events ${event(games.cut, 1)}`,
        `UPDATE events SET data = '[]' ${event(games.unread)}`,
        `DELETE FROM events ${event(games.shared)}`,
        `DELETE FROM events ${event({ ...games.stillborn, at: 1 })}`,
        `UPDATE rome_provinces SET wealth = 1 WHERE stream_id = '${games.misprojected.id}' AND id = 'latium'`,
        `DELETE FROM projection_checkpoints WHERE stream_id = '${games.unprojected.id}'`,
      );
    await server.restart({ meanwhile });
    guest = new Player(server.url, guest.token);
  });

  it('fences a game off when its bad event is read, names it once, and remembers', async () => {
    const { id, at } = games.edited;
    const refusal = { status: 409, code: 'game-damaged', soundThrough: at - 1 };
    const { body } = await server.host.get(`/api/games/${id}/events?after=0`);
    expect(body).toMatchObject({ ...refusal, detail: expect.stringContaining(`from version ${at - 1}`) });

    await server.restart();
    for (const route of ['', '/provinces', '/log']) {
      expect((await server.host.get(`/api/games/${id}${route}`)).body).toMatchObject(refusal);
    }
    expect((await server.host.command(id)).body).toMatchObject(refusal);
    expect(linesAbout(id)).toHaveLength(1);

    const listed = (await server.host.read('/api/games')).games.filter((game) => 'damagedAt' in game);
    expect(listed).toMatchObject([{ id, damagedAt: at, deadline: null }]);
    const { games: damaged } = await adminOf(server).read('/api/admin/games?damaged=true');
    expect(damaged).toMatchObject([{ id, damage: { damagedAt: at, soundThrough: at - 1 } }]);
    const { events } = await adminOf(server).read(`/api/admin/events?gameId=${id}&from=${at - 1}`);
    expect(events.map(({ preview }) => preview)).toEqual([null, null, expect.stringContaining('low')]);
  });

  it('notices that the last event is gone', async () => {
    const { id, at } = games.cut;
    expect((await server.host.get(`/api/games/${id}`)).body).toMatchObject({
      code: 'game-damaged',
      soundThrough: at,
    });
  });

  it('lets a player branch from the last good version, with the others in their seats', async () => {
    const { id, at } = games.shared;
    guest = new Player(server.url, guest.token);
    const { soundThrough: version } = (await guest.get(`/api/games/${id}`).expect(409)).body;
    const { body: branch } = await guest.post(`/api/games/${id}/branches`, { version }).expect(201);
    expect(branch.version).toBe(at - 1);
    await expectToGoOn(branch.id);
  });

  it('lets the admin carry a game on, if any of it is sound', async () => {
    const recover = ({ id }) => adminOf(server).post(`/api/admin/games/${id}/recovery`);
    await expectToGoOn((await recover(games.edited).expect(201)).body.id);
    expectProblem(await recover(games.misprojected), 422, 'not-damaged');
    await server.host.get(`/api/games/${games.stillborn.id}`).expect(409);
    expectProblem(await recover(games.stillborn), 422, 'nothing-sound', 'backup');
  });

  it('shows how far the projections lag', async () => {
    const { projections } = await adminOf(server).read('/api/admin/upkeep');
    const lag = projections.find(({ name }) => name === 'rome-provinces');
    expect(lag.eventsBehind).toBeGreaterThanOrEqual(games.unprojected.at + 1);
  });

  it('checks the whole store: finds what nobody has read, and mends a projection', async () => {
    expect(await provinces(games.misprojected.id)).not.toEqual(soundProvinces);
    const round = await runRound(adminOf(server), 'check');
    const damaged = ['edited', 'cut', 'unread', 'stillborn', 'shared'].map(
      (name) => `${games[name].id} damaged`,
    );
    expect(round.findings.map(({ gameId, kind }) => `${gameId} ${kind}`).sort()).toEqual(
      [...damaged, `${games.misprojected.id} projection`].sort(),
    );
    expect(round).toMatchObject({ games: 9, gamesDone: 9, eventsDone: round.events, failure: null });
    expect(await provinces(games.misprojected.id)).toEqual(soundProvinces);

    const { projections } = await adminOf(server).read('/api/admin/upkeep');
    expect(projections).toContainEqual({ name: 'rome-provinces', games: 4, gamesBehind: 0, eventsBehind: 0 });
  });

  it('rebuilds projections while a game is played and read', async () => {
    const { id } = games.misprojected;
    let round;
    const rebuilding = runRound(adminOf(server), 'rebuild').then((report) => (round = report));
    for (let turn = 0; !round; turn++) {
      const tax = turn % 2 === 0 ? 'low' : 'high';
      await server.host.command(id, setTax(tax)).expect(200);
      expect(await provinces(id)).toEqual(
        soundProvinces.map((row) => (row.id === 'latium' ? { ...row, tax } : row)),
      );
    }
    await rebuilding;
    expect(round.findings.filter(({ kind }) => kind !== 'damaged')).toEqual([]);
  });
});
