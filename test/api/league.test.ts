import { openDatabase } from '@annales/event-store';
import { restoreServer } from '@annales/server';
import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { LEAGUE } from '../../apps/server/src/league/stream';
import { describeOnEitherDatabase, scratchFolder } from '../../libs/event-store/src/testing/scratch';
import { adminOf, runRound, spoil } from '../support/admin';
import { eventually } from '../support/eventually';
import { later, MINUTE } from '../support/later';
import { agree, beat, order, PASSWORD, register, sitDown } from '../support/league';
import { exported, imported } from '../support/log-files';
import { commandBody, setTax } from '../support/player';
import { useQuickPasswords } from '../support/quick-passwords';
import { expectProblem, useServer } from '../support/test-server';

const BOARD = '/api/league/leaderboards/diplomacy';
const ORDERINGS = ['rating', 'games', 'wins', 'winRate'];

describeOnEitherDatabase('the league', (makeScratch) => {
  useQuickPasswords();
  const server = useServer(makeScratch);
  const accounts = (...names) => Promise.all(names.map(async (name) => register(await server.join(name))));
  const ratingOf = (player, id) => player.read(`/api/games/${id}/rating`);
  const changesIn = async (player, id) =>
    (await ratingOf(player, id)).entrants.map(({ name, result, change }) => `${name} ${result} ${change}`);
  const exclusionOf = async (player, id) => (await ratingOf(player, id)).exclusion?.code;
  const profileOf = (player) => player.read('/api/league/players/me');
  const boards = () => Promise.all(ORDERINGS.map((by) => server.host.read(`${BOARD}?by=${by}`)));
  let ada, ben, cy, dot;

  beforeAll(async () => {
    [ada, ben, cy, dot] = await accounts('Ada', 'Ben', 'Cy', 'Dot');
  });

  it('rates a game once, however often its last order comes, and counts disorder as leaving', async () => {
    const id = await sitDown([ada, ben]);
    expect(await changesIn(ben, id)).toEqual(['Ada null null', 'Ben null null']);
    await order(ben, id, 'Leave');
    const vote = commandBody({ side: 'france', type: 'VoteDraw', data: { accept: true } });
    await Promise.all(
      [vote, vote, { ...vote, commandId: randomUUID() }].map((body) => ada.command(id, body)),
    );
    expect(await changesIn(ben, id)).toEqual(['Ada won 16', 'Ben left -16']);

    // 1516 against 1484 expects 1 / (1 + 10^(−32/400)) = 0.546, and 32 × 0.454 = 14.53.
    expect(await changesIn(ada, await beat(ada, ben, { public: true, spectators: true }))).toEqual([
      'Ada won 15',
      'Ben left -15',
    ]);
    expect((await profileOf(ada)).careers).toEqual([
      {
        game: 'diplomacy',
        rank: 1,
        rating: 1531,
        games: 2,
        wins: 2,
        draws: 0,
        winRate: null,
        ratings: [1500, 1516, 1531],
      },
    ]);
  });

  it('links only the games that the viewer may open, and shows no login or user id', async () => {
    const path = `/api/league/players/${(await profileOf(ada)).id}`;
    const linksFor = async (viewer) =>
      (await viewer.read(`${path}/games/diplomacy`)).games.map(({ gameId }) => gameId !== null);
    expect([await linksFor(ben), await linksFor(cy)]).toEqual([
      [true, true],
      [true, false],
    ]);

    const shown = JSON.stringify([
      await cy.read(path),
      await cy.read(`${path}/games/diplomacy`),
      await boards(),
    ]);
    const { id, username } = await ada.read('/api/me');
    expect([shown.includes('Ada'), shown.includes(id), shown.includes(username)]).toEqual([
      true,
      false,
      false,
    ]);
    expectProblem(await cy.get(`/api/league/players/${id}`), 404, 'player-not-found');
  });

  it('counts resigning, a seat given away and a deleted account as losses, whatever the seat then earns', async () => {
    const [eve, fay, gus] = await accounts('Eve', 'Fay', 'Gus');
    const id = await sitDown([cy, eve, fay, gus], { turnSeconds: null, public: true });
    const { id: gusId } = await profileOf(gus);
    await later(11 * MINUTE, () => cy.put(`/api/games/${id}/seats/italy`, { player: 'open' }).expect(204));
    await server.host.sit({ id });
    await eve.post(`/api/games/${id}/seats/germany/resignation`).expect(204);
    expectProblem(await eve.get(`/api/games/${id}`), 403, 'not-your-game');
    await gus.post('/api/me/deletion', { password: PASSWORD }).expect(204);
    await agree(id, cy, server.host);

    const { winners } = await eventually(async () => (await cy.game(id)).outcome);
    expect(winners).toEqual(['france', 'italy']);
    expect(await changesIn(cy, id)).toEqual(['Cy won 24', 'Eve left -8', 'Fay left -8', 'null left -8']);
    expect((await eve.read('/api/league/players/me/games/diplomacy')).games[0].gameId).toBe(id);
    expect((await eve.game(id)).outcome).toEqual({ winners });
    expectProblem(await dot.get(`/api/games/${id}`), 403, 'not-your-game');
    expectProblem(await cy.get(`/api/league/players/${gusId}`), 404, 'player-not-found');
    const { rows } = await cy.read(BOARD);
    expect(rows.map(({ rank, rating }) => `${rank} ${rating}`)).toEqual([
      '1 1531',
      '2 1524',
      '3 1492',
      '3 1492',
      '5 1469',
    ]);
  });

  it('leaves out every game that is not between accounts on even terms, and says why', async () => {
    const before = await boards();
    const create = async (...players) =>
      (await dot.post('/api/games', { game: 'diplomacy', seats: players.map((player) => ({ player })) })).body
        .id;
    const position = { phase: 'S1901M', units: { FRANCE: ['A PAR'], GERMANY: ['A BER'] }, centers: {} };
    const rated = await sitDown([dot, ben]);
    const { body: save } = await dot.post(`/api/games/${rated}/saves`, { name: 'Early' });
    const { body: branch } = await dot
      .post(`/api/games/${rated}/branches`, {
        version: 1,
        seats: [
          { side: 'france', player: 'me' },
          { side: 'germany', player: 'open' },
        ],
      })
      .expect(201);
    await ben.sit(branch);
    await agree(branch.id, dot, ben);
    const seats = [{ player: 'me' }, { player: 'open' }];
    const games = [
      ['guest', await beat(dot, server.host)],
      ['designed', await beat(dot, ben, { options: { position } })],
      ['designed', (await dot.create(seats, { goal: 'TREASURY' })).id],
      ['designed', (await dot.create(seats, { map: 'mine' }, { game: 'territorium' })).id],
      ['hot-seat', await create('me', 'me')],
      ['computer', await create('me', 'open', 'random')],
      ['alone', await create('me')],
      ['copy', branch.id],
      ['copy', (await dot.post(`/api/saves/${save.id}/load`).expect(201)).body.id],
      ['import', await imported(dot, await exported(dot, rated))],
      [undefined, await create('me', 'open')],
    ];
    for (const [code, id] of games) expect(await exclusionOf(dot, id)).toBe(code);
    expect(await boards()).toEqual(before);
  });

  it('is called off by an undo, unless whoever undid then leaves', async () => {
    const game = await dot.create([{ side: 'romans', player: 'me' }, { player: 'open' }], {});
    await ben.sit(game);
    await dot.command(game.id, setTax('low')).expect(200);
    expect(await exclusionOf(ben, game.id)).toBeUndefined();
    await dot.command(game.id, { type: 'Undo' }).expect(200);
    expect(await exclusionOf(ben, game.id)).toBe('undo');
    await dot.post(`/api/games/${game.id}/seats/romans/resignation`).expect(204);
    expect(await changesIn(ben, game.id)).toEqual(['Dot left null', 'Ben null null']);
  });

  it('refuses a leaderboard that there is not', async () => {
    expectProblem(await ada.get('/api/league/leaderboards/arena'), 404, 'no-league');
    expectProblem(await ada.get('/api/league/leaderboards/chess'), 404, 'unknown-game');
    expectProblem(await ada.get(`${BOARD}?by=luck`), 400, 'malformed', 'by');
    expectProblem(await ada.get(`${BOARD}?from=1`), 400, 'malformed', 'from');
  });

  describe('after a restart', () => {
    const enter = async (player, options?) =>
      (await player.post('/api/lobby/waiting-rooms', { game: 'diplomacy', options }).expect(200)).body.id;
    const matchmaking = (player, id) => player.read(`/api/games/${id}/matchmaking`);
    let rooms, older;

    /** Cy beats each of 30 newcomers, and the league forgets one game, as if that had begun before it. */
    async function addNewcomers(location, playerId) {
      const database = await openDatabase(location);
      await database.dataSource.transaction(async (manager) => {
        for (let count = 0; count < 30; count++) {
          const id = randomUUID();
          await manager.query(`INSERT INTO users (id, name) VALUES ($1, 'Newcomer')`, [id]);
          await manager.query('INSERT INTO league_players VALUES ($1, $1)', [id]);
          const players = [
            { playerId, side: 'france', ending: 'winner' },
            { playerId: id, side: 'italy', ending: 'loser' },
          ];
          const data = {
            gameId: randomUUID(),
            game: 'diplomacy',
            endedAt: new Date().toISOString(),
            players,
          };
          await LEAGUE.append(manager, { type: 'GameFinished', data });
        }
        await manager.query('DELETE FROM league_entrants WHERE game_id = $1', [older]);
        await manager.query('DELETE FROM league_games WHERE game_id = $1', [older]);
      });
      await database.close();
    }

    beforeAll(async () => {
      older = await sitDown([ada, dot]);
      rooms = { usual: await enter(ben) };
      const { id } = await profileOf(cy);
      await server.restart({ meanwhile: (location) => addNewcomers(location, id) });
    });

    it('does not rate a game that began before there was a league', async () => {
      await agree(older, ada, dot);
      expect([await exclusionOf(dot, older), (await profileOf(dot)).careers]).toEqual(['older', []]);
    });

    it.each(['rating', 'games', 'wins'])(
      'pages the leaderboard by %s, with equals sharing a rank',
      async (by) => {
        const pageAt = (from) => ben.read(`${BOARD}?by=${by}${from ? `&from=${from}` : ''}`);
        const first = await pageAt(null);
        const second = await pageAt(first.next);
        const rows = [...first.rows, ...second.rows];
        expect([first.previous, second.next, first.players]).toEqual([null, null, 35]);
        expect(new Set(rows.map(({ playerId }) => playerId)).size).toBe(35);
        // Gus, who is no longer listed, took 1492 with him.
        expect(rows.reduce((sum, { rating }) => sum + rating - 1500, 1492 - 1500)).toBe(0);
        expect(rows.map((row) => row[by])).toEqual(
          rows.map((row) => row[by]).sort((one, other) => other - one),
        );
        expect(rows.map(({ rank }) => rank)).toEqual(
          rows.map((row) => 1 + rows.filter((other) => other[by] > row[by]).length),
        );
        expect((await pageAt(second.previous)).rows).toEqual(first.rows);
        expect((await pageAt(first.mine.from)).rows[0]).toMatchObject({
          name: 'Ben',
          mine: true,
          rank: first.mine.rank,
        });
      },
    );

    it('ranks by win rate only those with five games, and pages their history', async () => {
      expect((await ben.read(`${BOARD}?by=winRate`)).rows).toMatchObject([
        { name: 'Cy', games: 31, winRate: 1000 },
      ]);
      const first = await cy.read('/api/league/players/me/games/diplomacy');
      const second = await cy.read(`/api/league/players/me/games/diplomacy?before=${first.next}`);
      expect([first.games.length, second.games.length, second.next]).toEqual([20, 11, null]);
      expect(second.games.at(-1)).toMatchObject({ players: 4, result: 'won', change: 24, rating: 1524 });
    });

    it('gathers only those who ask for the same options, and none of their own design', async () => {
      expect(await enter(dot, { missedTurns: ' DISORDER ' })).toBe(rooms.usual);
      rooms.forgiving = await enter(ada, { missedTurns: 'forgiven' });
      expect(rooms.forgiving).not.toBe(rooms.usual);
      const ask = (options) => ada.post('/api/lobby/waiting-rooms', { game: 'diplomacy', options });
      const position = JSON.stringify({ phase: 'S1901M', units: { FRANCE: ['A PAR'] }, centers: {} });
      expectProblem(await ask({ position }), 422, 'not-for-strangers', 'position');
      expectProblem(await ask({ luck: true }), 400, 'bad-option', 'luck');
    });

    it('keeps distant ratings apart, until the range has widened and the rooms come together', async () => {
      const own = await enter(cy);
      const { rating, range } = await matchmaking(cy, own);
      expect(own).not.toBe(rooms.usual);
      expect(range).toEqual({ from: rating - 100, to: rating + 100 });

      const moved = await later(3 * MINUTE, () =>
        eventually(async () => (await matchmaking(cy, own)).movedTo),
      );
      const namesIn = async (id) => (await cy.game(id)).seats.flatMap(({ name }) => name ?? []);
      expect(moved).toBe(rooms.usual);
      expect([await namesIn(moved), await namesIn(own), await namesIn(rooms.forgiving)]).toEqual([
        ['Ben', 'Dot', 'Cy'],
        [],
        ['Ada'],
      ]);
      expect((await cy.read('/api/lobby')).games.map(({ id }) => id)).not.toContain(own);
    });

    const picture = async () => [
      await boards(),
      await profileOf(cy),
      await cy.read('/api/league/players/me/games/diplomacy'),
    ];

    async function startTournament() {
      const wish = { name: 'The Cup', game: 'diplomacy', seats: 2, size: 2 };
      const path = `/api/tournaments/${(await ada.post('/api/tournaments', wish).expect(201)).body.id}`;
      for (const player of [ada, ben]) await player.put(`${path}/entry`, {}).expect(204);
      await eventually(async () => (await ada.read(path)).boards[0]?.gameId);
      return async () => {
        const { stage, entrants, boards } = await ada.read(path);
        return { stage, entrants, games: boards.map(({ gameId }) => gameId) };
      };
    }

    async function sendSpy() {
      const id = await sitDown([ada, ben, dot], { options: { spying: true } });
      await ben.say(id, await dot.id(), 'Burgundy?').expect(201);
      await order(ada, id, 'Spy', { on: ['germany', 'italy'] });
      return () => ada.read(`/api/games/${id}/spy-reports`);
    }

    it('comes out of a backup, as do tournaments and spies’ reports, with no trace of a deleted name', async () => {
      const readers = [await sendSpy(), await startTournament(), picture];
      const readAll = () => Promise.all(readers.map((read) => read()));
      const sound = await readAll();
      expect(sound[0].reports).toMatchObject([{ excerpts: [{ text: 'Burgundy?' }] }]);

      const backup = await adminOf(server).get('/api/admin/backup').responseType('blob').expect(200);
      const text = gunzipSync(backup.body).toString();
      expect([/"Fay"/.test(text), /\bGus\b/.test(text)]).toEqual([true, false]);
      const scratch = await scratchFolder();
      const path = join(scratch.location.folder, 'backup.gz');
      writeFileSync(path, backup.body);
      await beat(ben, cy);
      await server.restart({
        meanwhile: (location) => restoreServer({ path, location, overwrite: true }).finally(scratch.discard),
      });
      expect(await readAll()).toEqual(sound);
    });

    it('counts no result twice when its checkpoint is thrown away', async () => {
      const sound = await picture();
      await server.restart({
        meanwhile: (location) => spoil(location, 'DELETE FROM projection_checkpoints'),
      });
      expect(await picture()).toEqual(sound);
    });

    it('is built again the same, however its tables are spoilt', async () => {
      const sound = await picture();
      async function meanwhile(location) {
        await spoil(
          location,
          'UPDATE league_standings SET rating = 1, listed = true',
          'DELETE FROM league_ranks WHERE score > 1500',
          'DELETE FROM league_history WHERE version % 2 = 0',
          'UPDATE league_history SET change = 0',
        );
      }
      await server.restart({ meanwhile });
      expect(await picture()).not.toEqual(sound);

      const admin = adminOf(server);
      expect((await runRound(admin, 'rebuild')).findings).toContainEqual({
        gameId: LEAGUE.id,
        kind: 'league',
        detail: expect.stringContaining('built again'),
      });
      expect(await picture()).toEqual(sound);
      expect(await runRound(admin, 'check')).toMatchObject({ findings: [], failure: null });
      expect(
        JSON.stringify([await admin.read('/api/admin/events'), await admin.read('/api/admin/games')]),
      ).not.toContain(LEAGUE.id);
    });

    it('reports a result that has been tampered with, and lets people play on', async () => {
      const forgery = `UPDATE events SET data = replace(data::text, 'leaver', 'winner')::json WHERE stream_id = '${LEAGUE.id}'`;
      await server.restart({ meanwhile: (location) => spoil(location, forgery) });
      const { findings } = await runRound(adminOf(server), 'rebuild');
      expect(findings).toMatchObject([
        { kind: 'league', detail: expect.stringContaining('Event 1 does not match') },
      ]);
      expect((await ratingOf(ada, await beat(ada, ben))).entrants[0].result).toBe('won');
    });
  });
});
