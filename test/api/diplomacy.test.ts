import { describeOnEitherDatabase } from '../../libs/event-store/src/testing/scratch';
import { spoil } from '../support/admin';
import { eventually } from '../support/eventually';
import { exported, imported, upload } from '../support/log-files';
import { useSockets } from '../support/sockets';
import { expectProblem, useServer } from '../support/test-server';

const READY = { type: 'SetReady', data: { ready: true } };
const orders = (...texts) => ({ type: 'GiveOrders', data: { orders: texts } });

describeOnEitherDatabase('Diplomacy', (makeScratch) => {
  const server = useServer(makeScratch);
  const connect = useSockets(server);
  const give = (player, id, side, command) => player.command(id, { side, ...command }).expect(200);
  const until = (player, id, isSo) =>
    eventually(async () => {
      const game = await player.game(id);
      return isSo(game) && game;
    });

  async function create(players, settings = {}) {
    const seats = Object.entries(players).map(([side, player]) => ({ side, player }));
    return (await server.host.post('/api/games', { game: 'diplomacy', seats, ...settings }).expect(201)).body;
  }

  it('shows an order to nobody else, by any road, until it is adjudicated', async () => {
    const game = await create({ france: 'me', germany: 'open' }, { public: true, spectators: true });
    const { id } = game;
    const [rival, onlooker, path] = [await server.join(), await server.join(), `/api/games/${id}`];
    await rival.sit(game);
    const sockets = [connect(rival), connect(onlooker)];
    for (const { ask } of sockets) await ask('watch', { gameId: id });
    const { body: given } = await give(server.host, id, 'france', orders('Par - Gas'));
    await eventually(() => sockets.every(({ heard }) => heard.events[0]));

    const { body: save } = await rival.post(`${path}/saves`, { name: 'Peek' }).expect(201);
    const { body: loaded } = await rival.post(`/api/saves/${save.id}/load`).expect(201);
    const seats = [
      { side: 'france', player: 'me' },
      { side: 'germany', player: 'me' },
    ];
    const { body: branch } = await rival
      .post(`${path}/branches`, { version: given.version, seats })
      .expect(201);
    const roads = async (reader) => [
      ...(await Promise.all(
        ['', '/events', `/moments/${given.version}`, '/saved-game'].map((route) => reader.read(path + route)),
      )),
      await exported(reader, id),
    ];
    const tells = (seen) => /"to\\?":\\?"GAS|Par - Gas|PAR - GAS/.test(JSON.stringify(seen));
    const copies = [await exported(rival, loaded.id), await exported(rival, branch.id)];
    expect(
      [await roads(rival), await roads(onlooker), copies, sockets.map(({ heard }) => heard)].map(tells),
    ).toEqual(Array(4).fill(false));
    expect(tells(await server.host.game(id))).toBe(true);
    await rival.get(`${path}/events?as=france`).expect(403);

    await give(server.host, id, 'france', READY);
    await give(rival, id, 'germany', READY);
    expect(tells(await onlooker.game(id))).toBe(true);
  });

  it("keeps the computers' orders from a player who is alone with them", async () => {
    const { id } = await create({ france: 'me', germany: 'random' });
    await until(server.host, id, ({ waitingOn }) => waitingOn.length === 1);
    expect(await exported(server.host, id)).not.toContain('OrdersGiven');
  });

  it('has half an hour for moves, five minutes and no chat for retreats, and disorder for the late', async () => {
    const position = {
      phase: 'S1901M',
      units: { FRANCE: ['A PAR', 'A MAR'], GERMANY: ['A BUR'], ITALY: ['A ROM'] },
      centers: {},
    };
    const { id } = await create({ france: 'me', germany: 'me', italy: 'me' }, { options: { position } });
    const secondsOf = ({ deadline, playedAt }) => (Date.parse(deadline) - Date.parse(playedAt)) / 1000;
    expect(secondsOf(await server.host.game(id))).toBe(1800);
    await give(server.host, id, 'france', orders('Par - Bur', 'Mar S Par - Bur'));
    await give(server.host, id, 'germany', READY);

    const nearlyDue = `UPDATE games SET clock_started_at = now(), deadline = now() + interval '0.1 seconds' WHERE id = '${id}'`;
    await server.restart({ meanwhile: (location) => spoil(location, 'DELETE FROM heartbeat', nearlyDue) });
    const game = await until(server.host, id, ({ phase }) => phase === 'S1901R');
    expect([secondsOf(game), game.waitingOn, game.view.disorder]).toEqual([300, ['germany'], ['italy']]);
    expectProblem(await server.host.say(id, 'all', 'Spare me'), 422, 'chat-closed');
  });

  it('puts a resigned power in civil disorder, even one that was ready, and lets a computer take it over', async () => {
    const game = await create({ france: 'me', germany: 'open' });
    const rival = await server.join();
    await rival.sit(game);
    await give(rival, game.id, 'germany', READY);
    await rival.post(`/api/games/${game.id}/seats/germany/resignation`).expect(204);
    await until(server.host, game.id, ({ view }) => view.disorder.includes('germany'));
    await server.host.put(`/api/games/${game.id}/seats/germany`, { player: 'random' }).expect(204);
    await until(server.host, game.id, ({ view }) => view.ready.includes('germany'));
  });

  it('has computers wait while the only person is in disorder, and could rejoin', async () => {
    const [paused, running] = [
      await create({ france: 'me', germany: 'random' }),
      await create({ germany: 'random' }),
    ];
    await until(server.host, paused.id, ({ waitingOn }) => waitingOn.length === 1);
    await give(server.host, paused.id, 'france', { type: 'Leave' });
    await until(server.host, running.id, ({ turn }) => turn > 2);
    expect((await server.host.game(paused.id)).phase).toBe('F1901M');
    await give(server.host, paused.id, 'france', { type: 'Rejoin' });
    await until(server.host, paused.id, ({ waitingOn }) => waitingOn.join() === 'france');
  });

  it('has computers accept a draw at once, unless they lead', async () => {
    const offer = { type: 'VoteDraw', data: { accept: true } };
    const [drawn, refused] = [
      await create({ russia: 'me', italy: 'random' }),
      await create({ france: 'me', italy: 'random', russia: 'random' }),
    ];
    await give(server.host, drawn.id, 'russia', offer);
    await give(server.host, refused.id, 'france', offer);
    expect((await until(server.host, drawn.id, ({ outcome }) => outcome)).outcome.winners).toEqual([
      'russia',
      'italy',
    ]);
    const game = await until(
      server.host,
      refused.id,
      ({ view, waitingOn }) => view.drawVotes.length > 1 && waitingOn.length === 1,
    );
    expect([game.view.drawVotes, game.outcome]).toEqual([['france', 'italy'], null]);
  });

  it('exports a saved game that imports again, however it was re-saved, and refuses a cut one', async () => {
    const { id } = await create({ france: 'me' });
    await give(server.host, id, 'france', orders('Par - Bur'));
    await give(server.host, id, 'france', READY);
    const saved = await server.host.read(`/api/games/${id}/saved-game`);
    const text = JSON.stringify(saved, null, 2).replaceAll('\n', '\r\n');
    const copy = await server.host.game(await imported(server.host, Buffer.from(`\ufeff${text}`, 'utf16le')));
    expect(copy.view.position).toEqual((await server.host.game(id)).view.position);
    expect((await upload(server.host, text.slice(0, 900))).body.detail).toMatch(
      /Nor is it whole JSON: line \d+/,
    );
    expectProblem(
      await upload(server.host, text.replace('A PAR - BUR', 'A PAR - PIC')),
      422,
      'broken-saved-game',
      'S1901M',
    );
  });

  it('gathers seven in a waiting room, counts down from ten while it is full, and then starts', async () => {
    const players = await Promise.all([1, 2, 3, 4, 5, 6, 7, 8].map((number) => server.join(`P${number}`)));
    const enter = async (player) =>
      (await player.post('/api/lobby/waiting-rooms', { game: 'diplomacy' }).expect(200)).body.id;
    const [host, fickle] = players;
    const id = await enter(host);
    expect(await Promise.all(players.slice(0, 7).map(enter))).toEqual(Array(7).fill(id));
    const full = await host.game(id);
    expect(full).toMatchObject({ phase: 'seating', waitingRoom: true });
    expect(Date.parse(full.deadline) - Date.parse(full.now)).toBeLessThanOrEqual(10_000);

    const { side } = (await fickle.game(id)).seats.find(({ mine }) => mine);
    expectProblem(await host.put(`/api/games/${id}/seats/${side}`, { player: 'open' }), 422, 'waiting-room');
    await fickle.delete(`/api/games/${id}/seats/${side}`).expect(204);
    expect((await host.game(id)).deadline).toBeNull();
    expect(await enter(players[7])).toBe(id);
    expect(await enter(fickle)).not.toBe(id);

    const started = await until(host, id, ({ phase }) => phase === 'S1901M');
    expect(started).toMatchObject({ waitingRoom: false, turnSeconds: 1800 });
    expect(started.seats.map(({ name }) => name).sort()).toEqual(['P1', 'P3', 'P4', 'P5', 'P6', 'P7', 'P8']);
  });
});
