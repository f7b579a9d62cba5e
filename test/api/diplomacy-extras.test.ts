import { diplomacy } from '@annales/diplomacy';
import { verified } from '@annales/engine/testing';
import { randomUUID } from 'node:crypto';
import request from 'supertest';
import { gunzipSync } from 'node:zlib';
import { describeOnEitherDatabase } from '../../libs/event-store/src/testing/scratch';
import { adminOf } from '../support/admin';
import { exported, imported } from '../support/log-files';
import { Player } from '../support/player';
import { expectProblem, useServer } from '../support/test-server';

const POWERS = ['france', 'germany', 'italy', 'russia'];
const READY = { type: 'SetReady', data: { ready: true } };
const SPY = { side: 'france', type: 'Spy', data: { on: ['germany', 'italy'] } };

describeOnEitherDatabase('Diplomacy’s optional rules', (makeScratch) => {
  const server = useServer(makeScratch);

  /** Four people and a spectator. Russia is the host. */
  async function gather(options) {
    const players = {};
    for (const power of POWERS) players[power] = await server.join(power);
    const seats = POWERS.map((side) => ({ side, player: side === 'russia' ? 'me' : 'open' }));
    const body = { game: 'diplomacy', seats, options, spectators: true };
    const { body: game } = await players.russia.post('/api/games', body).expect(201);
    const { id, invitation } = game;
    const path = `/api/games/${id}`;
    for (const power of POWERS.slice(0, -1)) await players[power].sit(game, power);
    const spectator = await server.join();
    await spectator.post(`${path}/spectators`, { invitation }).expect(204);
    return {
      ...players,
      id,
      invitation,
      path,
      spectator,
      say: async (from, to, text) => players[from].say(id, await players[to].id(), text).expect(201),
      reports: async (reader = players.france) => (await reader.read(`${path}/spy-reports`)).reports,
      async all(command) {
        for (const side of POWERS) await players[side].command(id, { side, ...command }).expect(200);
      },
    };
  }

  async function overheard() {
    const game = await gather({ spying: true });
    await game.say('germany', 'italy', 'Burgundy in the autumn?');
    await game.say('italy', 'germany', 'Agreed, and Piedmont.');
    await game.france.command(game.id, SPY).expect(200);
    return game;
  }

  const GERMAN = { power: 'germany', text: 'Burgundy in the autumn?', clipped: false };
  const ITALIAN = { power: 'italy', text: 'Agreed, and Piedmont.', clipped: false };
  const REPORT = { power: 'france', year: 1901, excerpts: [GERMAN, ITALIAN] };

  it('keeps a power-up secret until the adjudication, and out of the saved-game format', async () => {
    const game = await gather({ powerUps: true });
    const { id, path, france, germany, spectator } = game;
    const reserves = { side: 'france', type: 'PlayPowerUp', data: { kind: 'reserves', at: 'PAR' } };
    expectProblem(await france.command(id, reserves), 422, 'power-up-not-held', 'reserves');
    await game.all(READY);
    await game.all(READY);
    const { version } = (await france.command(id, reserves).expect(200)).body;

    const seats = POWERS.map((side) => ({ side, player: 'me' }));
    const { body: branch } = await germany.post(`${path}/branches`, { version, seats }).expect(201);
    const seen = [await exported(germany, branch.id)];
    for (const reader of [germany, spectator]) {
      for (const route of ['', '/events', `/moments/${version}`]) seen.push(await reader.read(path + route));
      seen.push(await exported(reader, id));
    }
    const tells = (anything) =>
      /PlayPowerUp|PowerUpPlayed|"kind":"reserves","at"/.test(JSON.stringify(anything));
    expect([seen, await france.game(id)].map(tells)).toEqual([false, true]);
    await game.all(READY);
    expect(tells(await spectator.game(id))).toBe(true);
    expectProblem(await france.get(`${path}/saved-game`), 422, 'not-exportable', 'power-ups');
  });

  it('tells of spying before anyone joins', async () => {
    const stranger = await server.join();
    for (const spying of [true, undefined]) {
      const seats = POWERS.map((side) => ({ side, player: 'open' }));
      const body = { game: 'diplomacy', seats, options: { spying }, public: true };
      const { id } = (await server.host.post('/api/games', body).expect(201)).body;
      const preview = (await stranger.post(`/api/games/${id}/preview`, {}).expect(200)).body;
      const listed = (await stranger.read('/api/lobby')).games.find((game) => game.id === id);
      expect([preview.spying, listed.spying]).toEqual([spying, spying]);
    }
  });

  it('fixes three short excerpts of the pair’s last ten messages, through a retry, a restart and a backup', async () => {
    const game = await gather({ spying: true });
    const { id, france } = game;
    for (let count = 0; count < 3; count++) await game.say('germany', 'italy', 'Too old');
    for (let count = 0; count < 10; count++)
      await game.say('italy', 'germany', `${count}${'🕵'.repeat(200)}`);
    await game.say('germany', 'russia', 'Another room');
    await game.germany.say(id, 'all', 'The common room').expect(201);
    const command = { ...SPY, commandId: randomUUID() };
    const replies = await Promise.all([1, 2].map(() => france.command(id, command).expect(200)));
    expect(replies[0].body).toEqual(replies[1].body);

    const reports = await game.reports();
    const excerpt = { power: 'italy', text: expect.stringMatching(/^\d🕵{159}$/u), clipped: true };
    expect(reports).toEqual([{ power: 'france', year: 1901, excerpts: [excerpt, excerpt, excerpt] }]);
    const texts = reports[0].excerpts.map(({ text }) => text);
    expect(texts).toEqual(texts.toSorted());

    await game.say('germany', 'italy', 'Too late');
    await server.restart();
    await france.command(id, command).expect(200);
    expectProblem(await france.command(id, SPY), 422, 'already-spied', 'this year');
    expect(await game.reports()).toEqual(reports);
    const backup = await adminOf(server).get('/api/admin/backup').responseType('blob').expect(200);
    expect(gunzipSync(backup.body).toString()).toMatch(/"table":"spy_excerpts"[^]*"table":"spy_reports"/);
  });

  it('shows a report to nobody else, by any road, even once the game is over', async () => {
    const game = await overheard();
    const { id, path, france, germany, russia, spectator } = game;
    const route = `${path}/spy-reports`;
    await request(server.url).get(route).expect(401);
    expectProblem(await server.host.get(route), 403, 'not-your-game');
    expectProblem(await spectator.get(route), 403, 'only-watching');
    for (const other of [server.host, spectator, russia]) await other.command(id, SPY).expect(403);
    expect([await game.reports(), await game.reports(germany), await game.reports(russia)]).toEqual([
      [REPORT],
      [],
      [],
    ]);

    const { version } = await russia.game(id);
    for (const reader of [russia, spectator]) {
      const seen = [
        await reader.game(id),
        await reader.events(id),
        await reader.read(`${path}/moments/${version}`),
      ];
      expect(JSON.stringify(seen)).not.toMatch(/foundOut/);
      expectProblem(await reader.get(`${path}/log`), 403, 'secrets-in-play');
    }
    const { body: save } = await russia.post(`${path}/saves`, { name: 'Peek' }).expect(201);
    expectProblem(await russia.post(`/api/saves/${save.id}/load`), 403, 'secrets-in-play');
    expectProblem(await russia.post(`${path}/branches`, { version }), 403, 'secrets-in-play');
    expect(await russia.read(`${path}/figures`)).not.toEqual([]);

    await game.all({ type: 'VoteDraw', data: { accept: true } });
    const log = await exported(russia, id);
    expect([/"Spied"/.test(log), /in the autumn|Agreed/.test(log)]).toEqual([true, false]);
    expect(await verified(diplomacy, log)).toMatchObject({ ok: true, checked: 'dice' });
    expect([await game.reports(), await game.reports(russia)]).toEqual([[REPORT], []]);
    const { body: loaded } = await france.post(`/api/saves/${save.id}/load`).expect(201);
    for (const copy of [loaded.id, await imported(france, log)])
      expect(await france.read(`/api/games/${copy}/spy-reports`)).toEqual({ reports: [] });
  });

  it('follows guests into their accounts, and loses the words of one who is deleted', async () => {
    const game = await overheard();
    async function signedIn(guest) {
      const login = { username: randomUUID().slice(0, 8), password: 'long enough' };
      await (await server.join()).post('/api/accounts', login).expect(201);
      const { body } = await request(server.url)
        .post('/api/sessions')
        .send({ ...login, guestToken: guest.token })
        .expect(201);
      return new Player(server.url, body.token);
    }
    const [spy, german] = [await signedIn(game.france), await signedIn(game.germany)];
    expect(await game.reports(spy)).toEqual([REPORT]);
    await german.post('/api/me/deletion', { password: 'long enough' }).expect(204);
    expect(await game.reports(spy)).toEqual([{ ...REPORT, excerpts: [ITALIAN] }]);
  });

  it('passes no report on with a seat, and spends no spy on a seat that has no person', async () => {
    const game = await overheard();
    const { id, path, france, russia } = game;
    await france.post(`${path}/seats/france/resignation`).expect(204);
    const spyOn = (...on) => russia.command(id, { side: 'russia', type: 'Spy', data: { on } });
    expectProblem(await spyOn('france', 'italy'), 422, 'no-private-chat', 'not played by two people');
    await spyOn('germany', 'italy').expect(200);

    await russia.put(`${path}/seats/france`, { player: 'open' }).expect(204);
    const heir = await server.join();
    await heir.sit(
      { id, invitation: new URL((await russia.game(id)).invitationLink, server.url).hash.slice(1) },
      'france',
    );
    expect(await game.reports(heir)).toEqual([]);
    await france.get(`${path}/spy-reports`).expect(403);
  });
});
