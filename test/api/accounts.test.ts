import { openDatabase } from '@annales/event-store';
import { randomUUID } from 'node:crypto';
import request from 'supertest';
import { describeOnEitherDatabase } from '../../libs/event-store/src/testing/scratch';
import { eventually } from '../support/eventually';
import { DAY, later } from '../support/later';
import { Player } from '../support/player';
import { give, newRace, WITH_RACES } from '../support/races/hosting';
import { useSockets } from '../support/sockets';
import { expectProblem, useServer } from '../support/test-server';

const PASSWORD = 'cafe\u0301 au lait';

describeOnEitherDatabase('accounts', (makeScratch) => {
  const server = useServer(makeScratch, WITH_RACES);
  const connect = useSockets(server);
  const signIn = (body) => request(server.url).post('/api/sessions').send(body);
  const session = async (body) => new Player(server.url, (await signIn(body).expect(201)).body.token);

  async function account(name = 'Cato') {
    const player = await server.join(name);
    const login = { username: `Straße-${randomUUID()}`, password: PASSWORD };
    await player.post('/api/accounts', login).expect(201);
    return { player, login };
  }

  it('are made from a guest, keep its games, and open under any spelling of their name and password', async () => {
    const guest = await server.join('Cato');
    const { id } = await guest.create();
    await guest.post('/api/accounts', { username: 'Straße', password: PASSWORD }).expect(201);
    const again = await session({ username: ' STRASSE', password: PASSWORD.normalize('NFC') });
    expect(await again.read('/api/me')).toEqual({ id: await guest.id(), name: 'Cato', username: 'Straße' });
    await again.command(id).expect(200);

    const twin = { username: 'ｓtra\u200bsse', password: PASSWORD };
    expectProblem(await (await server.join()).post('/api/accounts', twin), 409, 'username-taken');
    expectProblem(await guest.post('/api/accounts', { ...twin, username: 'b' }), 422, 'already-an-account');
    expectProblem(
      await guest.post('/api/accounts', { ...twin, password: 'short' }),
      400,
      'malformed',
      'at least 8',
    );
  });

  it('answer a wrong password and an unknown name alike', async () => {
    const { login } = await account();
    const wrong = await signIn({ ...login, password: 'not the one' });
    expectProblem(wrong, 403, 'wrong-password');
    expect((await signIn({ ...login, username: 'nobody' })).body).toEqual(wrong.body);
  });

  it('take in the games, chat and mutes of a guest who signs in', async () => {
    const [{ login, player }, guest] = [await account(), await server.join('Phone')];
    const game = await newRace(server.host, { hare: 'me', fox: 'open' });
    await guest.sit(game);
    const hostId = await server.host.id();
    await server.host.say(game.id, await guest.id(), 'Psst.').expect(201);
    await guest.say(game.id, hostId, 'Yes?').expect(201);
    await guest.put(`/api/games/${game.id}/chat/${hostId}/read`, { through: 2 }).expect(204);

    await signIn({ ...login, guestToken: guest.token }).expect(201);
    expectProblem(await guest.get('/api/me'), 401, 'not-signed-in');
    expect((await player.game(game.id)).seats[1]).toMatchObject({ name: 'Cato', mine: true });
    const { messages } = await player.read(`/api/games/${game.id}/chat/${hostId}`);
    expect(messages.map(({ name, text }) => `${name}: ${text}`)).toEqual(['Livia: Psst.', 'Cato: Yes?']);
    expect((await player.read('/api/games')).games).toMatchObject([{ id: game.id, unread: 0 }]);
  });

  it('are announced to those at the table, on signing in and on a change of name', async () => {
    const [{ login, player }, guest] = [await account(), await server.join('Phone')];
    const game = await newRace(server.host, { hare: 'me', fox: 'open' });
    await guest.sit(game);
    const { ask, heard } = connect();
    await ask('watch', { gameId: game.id });

    await signIn({ ...login, guestToken: guest.token }).expect(201);
    await eventually(() => heard.game.length === 1);
    await player.patch('/api/me', { name: 'Cato the Elder' }).expect(200);
    await eventually(() => heard.game.length === 2);
    expect(heard.game).toEqual([{ gameId: game.id }, { gameId: game.id }]);
  });

  it('sign out their other sessions, sockets too, when the password changes', async () => {
    const { player, login } = await account();
    const other = await session(login);
    const { ask, heard } = connect(other);
    await ask('unwatch', { gameId: '' });
    const change = { password: PASSWORD, newPassword: 'something new' };
    const refused = await player.put('/api/me/password', { ...change, password: 'x' });
    expectProblem(refused, 403, 'wrong-password');
    expect(refused.body.detail).not.toContain('username');
    await player.put('/api/me/password', change).expect(204);

    await eventually(() => heard.disconnect[0]);
    expectProblem(await other.get('/api/me'), 401, 'not-signed-in');
    await player.get('/api/me').expect(200);
    await signIn(login).expect(403);
    await signIn({ ...login, password: change.newPassword }).expect(201);
  });

  it('make API tokens that play, cannot manage the account, expire, and can be revoked', async () => {
    const { player } = await account();
    expectProblem(await server.host.post('/api/tokens', { name: 'Bot' }), 403, 'account-needed');
    const { body } = await player.post('/api/tokens', { name: 'Bot', days: 2 }).expect(201);
    const bot = new Player(server.url, body.token);
    await bot.command((await player.create()).id).expect(200);
    for (const attempt of [
      () => bot.get('/api/tokens'),
      () => bot.post('/api/tokens', { name: 'Another' }),
      () => bot.post('/api/me/deletion', { password: PASSWORD }),
      () => bot.put('/api/me/password', { password: PASSWORD, newPassword: PASSWORD }),
    ]) {
      expectProblem(await attempt(), 403, 'session-needed');
    }
    await later(DAY, () => bot.get('/api/me').expect(200));
    expectProblem(await later(2 * DAY, () => bot.get('/api/me')), 401, 'not-signed-in', 'expired');

    const { tokens } = await player.read('/api/tokens');
    expect(tokens).toMatchObject([
      { id: body.id, kind: 'api', name: 'Bot', current: false },
      { kind: 'session', current: true },
    ]);
    await player.delete(`/api/tokens/${body.id}`).expect(204);
    await bot.get('/api/me').expect(401);
    await player.delete('/api/tokens/current').expect(204);
    await player.get('/api/me').expect(401);
  });

  it('stay signed in for 90 days from their last use', async () => {
    const player = await session((await account()).login);
    await later(89 * DAY, () => player.get('/api/me').expect(200));
    await later(178 * DAY, () => player.get('/api/me').expect(200));
    await later(269 * DAY, () => player.get('/api/me').expect(401));
  });

  it('delete themselves, and leave their games whole but nothing personal', async () => {
    const { player, login } = await account('Carthago-delenda');
    const [running, finished, waiting] = [
      await newRace(player, { hare: 'me', fox: 'open' }),
      await newRace(player, { hare: 'me', fox: 'open' }, { finish: 1 }),
      await newRace(server.host, { hare: 'me', fox: 'open', tortoise: 'open' }),
    ];
    for (const game of [running, finished]) await server.host.sit(game);
    await player.sit(waiting);
    await give(player, finished.id, 'hare', 'Step');
    await player.say(running.id, 'all', 'Carthago-delenda est').expect(201);

    expectProblem(await player.post('/api/me/deletion', {}), 403, 'wrong-password');
    await player.post('/api/me/deletion', { password: PASSWORD }).expect(204);
    await player.get('/api/me').expect(401);
    await signIn(login).expect(403);

    const played = await eventually(async () => {
      const game = await server.host.game(running.id);
      return game.waitingOn.includes('fox') && game;
    });
    expect(played).toMatchObject({ host: { mine: true }, seats: [{ kind: 'computer' }, { mine: true }] });
    expect((await server.host.game(waiting.id)).seats[1].kind).toBe('open');
    expect((await server.host.game(finished.id)).seats[0]).toMatchObject({ name: 'A departed player' });
    const { body: branch } = await server.host.post(`/api/games/${finished.id}/branches`, { version: 1 });
    expect((await server.host.game(branch.id)).seats[0].kind).toBe('computer');

    const stored = await everythingStored();
    for (const secret of ['Carthago-delenda', login.username, 'au lait', server.host.token]) {
      expect(stored).not.toContain(secret);
    }
    expect(stored).toContain('scrypt$');
  });

  async function everythingStored() {
    const rows = [];
    await server.restart({
      async meanwhile(location) {
        const { dataSource, close } = await openDatabase(location);
        for (const table of ['users', 'tokens', 'chat_messages', 'idempotency_keys', 'games']) {
          rows.push(await dataSource.query(`SELECT * FROM ${table}`));
        }
        await close();
      },
    });
    return JSON.stringify(rows);
  }
});
