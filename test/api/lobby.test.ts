import { describeOnEitherDatabase } from '../../libs/event-store/src/testing/scratch';
import { eventually } from '../support/eventually';
import { later, MINUTE } from '../support/later';
import { give, newRace, WITH_RACES } from '../support/races/hosting';
import { useSockets } from '../support/sockets';
import { expectProblem, useServer } from '../support/test-server';

const PAIR = { hare: 'me', fox: 'open' };
const TRIO = { ...PAIR, tortoise: 'open' };

describeOnEitherDatabase('the lobby', (makeScratch) => {
  const server = useServer(makeScratch, WITH_RACES);
  const connect = useSockets(server);
  const kindsIn = async (id) => (await server.host.game(id)).seats.map(({ kind }) => kind);

  async function duel(settings = {}) {
    const game = await newRace(server.host, PAIR, settings);
    const guest = await server.join('Brennus');
    await guest.sit(game);
    return { ...game, guest, path: `/api/games/${game.id}` };
  }

  it('lists the public games that can be joined or watched, and no others', async () => {
    const open = await newRace(server.host, PAIR, { public: true, name: '<b>Come in</b>' });
    const [watched, shut] = [await duel({ public: true, spectators: true }), await duel({ public: true })];
    await newRace(server.host, PAIR, { spectators: true });
    const stranger = await server.join();
    expect((await stranger.read('/api/lobby')).games).toMatchObject([
      { id: open.id, name: '<b>Come in</b>', host: { name: 'Livia', mine: false } },
      { id: watched.id },
    ]);
    await stranger.get(watched.path).expect(200);
    expectProblem(await stranger.get(shut.path), 403, 'not-your-game', 'no spectators');
  });

  it('gives a stranger one seat in a public game, and the last seat to one of those who race for it', async () => {
    const { id } = await newRace(server.host, TRIO, { public: true });
    const [first, ...others] = await Promise.all([1, 2, 3, 4].map(() => server.join()));
    expect(await first.sit({ id })).toBe('fox');
    expectProblem(await first.post(`/api/games/${id}/seats`, { side: 'tortoise' }), 422, 'already-seated');
    const replies = await Promise.all(others.map((other) => other.post(`/api/games/${id}/seats`)));
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 422, 422]);
    expect((await server.host.game(id)).version).toBe(1);
  });

  it('lets players leave, and the host fill the rest with computers or call the game off', async () => {
    const game = await newRace(server.host, TRIO);
    const [guest, path] = [await server.join(), `/api/games/${game.id}`];
    await guest.sit(game);
    expectProblem(await guest.post(`${path}/seats/fox/resignation`), 422, 'not-started');
    await guest.delete(`${path}/seats/fox`).expect(204);
    expect(await kindsIn(game.id)).toEqual(['human', 'open', 'open']);
    for (const side of ['fox', 'tortoise'])
      await server.host.put(`${path}/seats/${side}`, { player: 'roller' }).expect(204);
    expect(await server.host.game(game.id)).toMatchObject({ version: 1, waitingOn: ['hare'] });
    expectProblem(await server.host.delete(`${path}/seats/hare`), 422, 'already-started');
    expectProblem(await server.host.delete(path), 422, 'already-started');

    const { id } = await newRace(server.host, TRIO);
    await server.host.say(id, 'all', 'Anybody?').expect(201);
    await server.host.delete(`/api/games/${id}`).expect(204);
    expectProblem(await server.host.get(`/api/games/${id}`), 404, 'game-not-found');
  });

  it('hands a resigned seat to the computer, and the hosting to whoever stays', async () => {
    const { id, guest, path } = await duel();
    await server.host.post(`${path}/seats/hare/resignation`).expect(204);
    await eventually(async () => (await guest.game(id)).waitingOn.includes('fox'));
    expect(await guest.game(id)).toMatchObject({ host: { mine: true }, seats: [{ name: 'roller' }, {}] });
    expectProblem(await server.host.get(path), 403, 'not-your-game');
  });

  it("gives a seat away only once its player is absent, and shows the host none of that seat's secrets", async () => {
    const { id, invitation, guest, path } = await duel();
    await give(server.host, id, 'hare', 'Step');
    await give(guest, id, 'fox', 'Whisper');
    const giveAway = (player) => server.host.put(`${path}/seats/fox`, { player });
    expectProblem(await later(9 * MINUTE, () => giveAway('open')), 422, 'not-absent');
    await later(10 * MINUTE, async () => {
      expect((await server.host.game(id)).seats[1].absent).toBe(true);
      expectProblem(await giveAway('me'), 422, 'already-started');
      await giveAway('open').expect(204);
    });

    expect(await server.host.game(id)).toMatchObject({ waitingOn: ['fox'], view: { viewer: ['hare'] } });
    expect((await server.host.get(`${path}/log`).buffer()).text).not.toContain('Whispered');
    expectProblem(
      await server.host.post(`${path}/seats`, { invitation, side: 'fox' }),
      422,
      'already-seated',
    );
    await guest.command(id, { side: 'fox', type: 'Step' }).expect(403);
    const heir = await server.join();
    await heir.sit({ id, invitation });
    await give(heir, id, 'fox', 'Step');
  });

  it('accepts no order from a seat after it has been resigned, however the two race', async () => {
    const { id, guest, path } = await duel({ spectators: true });
    const whispers = Array.from({ length: 8 }, () =>
      guest.command(id, { side: 'fox', type: 'Whisper' }).then(),
    );
    await guest.post(`${path}/seats/fox/resignation`).expect(204);
    const { version } = await server.host.game(id);
    const accepted = (await Promise.all(whispers)).filter(({ status }) => status !== 403);
    expect([version, (await server.host.game(id)).version]).toEqual([1 + accepted.length, version]);
  });

  it('shows spectators no secrets, counts them, and shows them out when the host says so', async () => {
    const { id: gameId, invitation, guest, path } = await duel({ spectators: true });
    const onlooker = await server.join();
    await onlooker.get(path).expect(403);
    await onlooker.post(`${path}/spectators`, { invitation }).expect(204);
    const [hare, fox, watcher] = [connect(), connect(guest), connect(onlooker)];
    for (const { ask } of [hare, fox, watcher]) await ask('watch', { gameId });
    await eventually(() => hare.heard.presence.at(-1)?.spectators === 1);
    expect(hare.heard.presence.at(-1)).toEqual({ gameId, sides: ['hare', 'fox'], spectators: 1 });

    await give(guest, gameId, 'fox', 'Whisper');
    await eventually(() => [hare, fox, watcher].every(({ heard }) => heard.events[0]));
    expect([hare, fox, watcher].map(({ heard }) => heard.events[0].events.length)).toEqual([0, 1, 0]);
    expect(await onlooker.game(gameId)).toMatchObject({ view: { viewer: [] }, invitationLink: null });

    await server.host.patch(path, { spectators: false }).expect(204);
    await eventually(() => hare.heard.presence.at(-1).spectators === 0);
    await give(server.host, gameId, 'hare', 'Step');
    await eventually(() => fox.heard.events[1]);
    expect(await watcher.ask('watch', { gameId })).toMatchObject({ status: 403 });
    expect([watcher.heard.game.length, watcher.heard.events.length]).toEqual([1, 1]);
  });

  it('puts first the games that wait on you, and says when one begins to', async () => {
    const player = await server.join();
    const games = [await newRace(server.host, PAIR), await newRace(server.host, PAIR)];
    const { ask, heard } = connect(player);
    await ask('unwatch', { gameId: '' });
    await player.sit(games[0]);
    await give(server.host, games[0].id, 'hare', 'Whisper', 'Step', 'Whisper');
    await player.sit(games[1]);
    expect((await player.read('/api/games')).games.map(({ id }) => id)).toEqual(games.map(({ id }) => id));
    await eventually(() => heard.turn[0]);
    expect(heard.turn).toEqual([{ gameId: games[0].id }]);
  });

  it('makes invitation links on the public address', async () => {
    await server.restart({ publicUrl: 'https://annales.example' });
    const { id, invitation, invitationLink } = await newRace(server.host, PAIR);
    expect(invitationLink).toBe(`https://annales.example/games/${id}/join#${invitation}`);
    expect((await server.host.game(id)).invitationLink).toBe(invitationLink);
  });
});
