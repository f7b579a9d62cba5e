import { randomUUID } from 'node:crypto';
import { describeOnEitherDatabase } from '../../libs/event-store/src/testing/scratch';
import { eventually } from '../support/eventually';
import { give, newRace, WITH_RACES } from '../support/races/hosting';
import { useSockets } from '../support/sockets';
import { expectProblem, useServer } from '../support/test-server';

describeOnEitherDatabase('chat', (makeScratch) => {
  const server = useServer(makeScratch, WITH_RACES);
  const connect = useSockets(server);

  async function table() {
    const [hare, fox, tortoise, onlooker] = await Promise.all(
      ['H', 'F', 'T', 'O'].map((name) => server.join(name)),
    );
    const seats = { hare: 'me', fox: 'open', tortoise: 'open' };
    const game = await newRace(hare, seats, { public: true, spectators: true });
    for (const player of [fox, tortoise]) await player.sit(game);
    const path = `/api/games/${game.id}/chat`;
    const textsIn = async (reader, room) =>
      (await reader.read(`${path}/${room}`)).messages.map(({ text }) => text);
    const unreadOf = async (reader) => (await reader.read(path)).rooms.map(({ unread }) => unread);
    return { ...game, path, hare, fox, tortoise, onlooker, textsIn, unreadOf };
  }

  it('has a room for the game, and one for each pair that nobody else hears or can count', async () => {
    const { id: gameId, path, hare, fox, tortoise, onlooker, textsIn, unreadOf } = await table();
    const sockets = [hare, fox, tortoise, onlooker].map((player) => connect(player));
    for (const { ask } of sockets) await ask('watch', { gameId });
    await hare.say(gameId, await fox.id(), 'Together?').expect(201);
    const said = await sockets[2].ask('say', {
      gameId,
      room: 'all',
      messageId: randomUUID(),
      text: 'Peace!',
    });
    expect(said).toMatchObject({ number: 1, name: 'T', side: 'tortoise', authorId: await tortoise.id() });

    await eventually(() => sockets.every(({ heard }) => heard.chat.at(-1)?.room === 'all'));
    expect(sockets.map(({ heard }) => heard.chat.map(({ room }) => room))).toEqual([
      [await fox.id(), 'all'],
      [await hare.id(), 'all'],
      ['all'],
      ['all'],
    ]);
    expect(await textsIn(fox, await hare.id())).toEqual(['Together?']);
    expect(await textsIn(tortoise, await hare.id())).toEqual([]);
    expect(await Promise.all([hare, fox, tortoise, onlooker].map(unreadOf))).toEqual([
      [1, 0, 0],
      [1, 1, 0],
      [0, 0, 0],
      [1],
    ]);
    expect((await fox.read('/api/games')).games[0].unread).toBe(2);

    await fox.put(`${path}/all/read`, { through: 99 }).expect(204);
    await fox.put(`${path}/all/read`, { through: 0 }).expect(204);
    await eventually(() => sockets[1].heard.chat[2]);
    expect(await unreadOf(fox)).toEqual([0, 1, 0]);
    await hare.say(gameId, 'all', 'No.').expect(201);
    expect(await unreadOf(fox)).toEqual([1, 1, 0]);
  });

  it('keeps a message once however often it is sent, and numbers those sent together with no gap', async () => {
    const { id, path, hare, fox } = await table();
    const messageId = randomUUID();
    const copies = await Promise.all([1, 2, 3].map(() => hare.say(id, 'all', 'Once', messageId)));
    expect(copies.map(({ body }) => body)).toEqual(Array(3).fill(copies[0].body));
    expectProblem(await hare.say(id, 'all', 'Twice', messageId), 409, 'message-id-reused');
    await Promise.all([hare, fox, hare, fox].map((player) => player.say(id, 'all', 'Me!').expect(201)));
    const page = await fox.read(`${path}/all?after=1`);
    expect([page.messages.map(({ number }) => number), page.through, page.more]).toEqual([
      [2, 3, 4, 5],
      5,
      false,
    ]);
  });

  it('keeps any text as it is, and refuses control characters and more than 2,000', async () => {
    const { id, hare, textsIn } = await table();
    const texts = [`<img src=x onerror=alert(1)>'); --`, 'سلام\n你好', '🐘'.repeat(2000)];
    for (const text of texts) await hare.say(id, 'all', text).expect(201);
    expect(await textsIn(hare, 'all')).toEqual(texts);
    for (const [text, why] of [
      ['x'.repeat(2001), '2,000'],
      ['a\u001b[2J', 'control'],
      ['a\u202eb', 'control'],
      ['\n', 'blank'],
    ]) {
      expectProblem(await hare.say(id, 'all', text), 400, 'malformed', why);
    }
  });

  it('closes when the rules say so, but still answers for a message that got through', async () => {
    const { id, path, hare } = await table();
    const messageId = randomUUID();
    await hare.say(id, 'all', 'In time', messageId).expect(201);
    await give(hare, id, 'hare', 'Whisper');
    expect((await hare.read(path)).open).toBe(false);
    expectProblem(await hare.say(id, 'all', 'Too late'), 422, 'chat-closed');
    await hare.say(id, 'all', 'In time', messageId).expect(201);
  });

  it('hides a muted player from history, counts and pushes, until unmuted', async () => {
    const { id: gameId, hare, fox, tortoise, textsIn, unreadOf } = await table();
    const { ask, heard } = connect(hare);
    await ask('watch', { gameId });
    await hare.put(`/api/me/mutes/${await fox.id()}`).expect(204);
    await fox.say(gameId, 'all', 'Noise').expect(201);
    await fox.say(gameId, await hare.id(), 'More noise').expect(201);
    await tortoise.say(gameId, 'all', 'Sense').expect(201);
    await eventually(() => heard.chat[0]);
    expect(heard.chat.map(({ message }) => message.text)).toEqual(['Sense']);
    expect([await textsIn(hare, 'all'), await unreadOf(hare)]).toEqual([['Sense'], [1, 0, 0]]);
    await hare.delete(`/api/me/mutes/${await fox.id()}`).expect(204);
    expect(await textsIn(hare, 'all')).toEqual(['Noise', 'Sense']);
  });

  it("does not pass a player's private messages to whoever takes the seat", async () => {
    const { id, invitation, path, hare, fox, onlooker, textsIn } = await table();
    await hare.say(id, await fox.id(), 'Between us').expect(201);
    await fox.post(`/api/games/${id}/seats/fox/resignation`).expect(204);
    await hare.put(`/api/games/${id}/seats/fox`, { player: 'open' }).expect(204);
    await onlooker.sit({ id, invitation });
    expect(await textsIn(onlooker, await hare.id())).toEqual([]);
    expect((await hare.read(path)).rooms.at(-1)).toMatchObject({
      name: 'F',
      sides: [],
      last: 1,
      writable: false,
    });
    expectProblem(await hare.say(id, await fox.id(), 'Come back'), 404, 'room-not-found');
  });
});
