import { Client } from '../../libs/client/src/public';
import { diplomacy } from '@annales/diplomacy';
import { diceFromSeed } from '@annales/engine';
import { eventually } from '../support/eventually';
import { beat, resign } from '../support/league';
import { useQuickPasswords } from '../support/quick-passwords';
import { expectProblem, useServer } from '../support/test-server';
import type { Player } from '../support/player';

const PASSWORD = 'veni vidi vici';
const DUELS = { name: 'The Saturnalia Cup', game: 'rome', options: { goal: 'CONQUEST' } };

useQuickPasswords();
const server = useServer();
const accounts: Player[] = [];

async function register(name: string) {
  const player = await server.join(name);
  await player.post('/api/accounts', { username: name, password: PASSWORD }).expect(201);
  return player;
}

beforeAll(async () => {
  const names = Array.from({ length: 49 }, (_, index) => `Bot${index + 1}`);
  accounts.push(...(await Promise.all(names.map(register))));
});

async function open(wish: object, entrants: Player[] = [], organiser = accounts[0]) {
  const path = `/api/tournaments/${(await organiser.post('/api/tournaments', wish).expect(201)).body.id}`;
  for (const entrant of entrants) await entrant.put(`${path}/entry`, {}).expect(204);
  return path;
}

/** Waits until a board has its game. */
function boardOf(path: string, round: number, number = 0) {
  return eventually(async () => {
    const { boards } = await server.host.read(path);
    return boards.find((board) => board.round === round && board.number === number && board.gameId);
  });
}

function finished(path: string) {
  return eventually(async () => {
    const tournament = await server.host.read(path);
    return tournament.stage === 'finished' && tournament;
  });
}

describe('sign-up', () => {
  it('is for accounts, counts each once, and closes at the start', async () => {
    const [organiser, second, third, late] = accounts;
    expectProblem(await server.host.post('/api/tournaments', DUELS), 403, 'account-needed');
    const path = await open(DUELS, [second, second]);
    expectProblem(await server.host.put(`${path}/entry`, {}), 403, 'account-needed');
    expectProblem(await organiser.post(`${path}/start`, {}), 422, 'too-few-entrants');

    await organiser.put(`${path}/entry`, {}).expect(204);
    await third.put(`${path}/entry`, {}).expect(204);
    await organiser.delete(`${path}/entry`).expect(204);
    expectProblem(await second.post(`${path}/start`, {}), 403, 'not-the-organiser');
    expectProblem(await second.delete(path), 403, 'not-the-organiser');
    await organiser.post(`${path}/start`, {}).expect(204);

    expect((await second.read(path)).entrants).toEqual([
      { name: 'Bot2', seed: 1, rating: 1500, mine: true },
      { name: 'Bot3', seed: 2, rating: 1500, mine: false },
    ]);
    expectProblem(await late.put(`${path}/entry`, {}), 422, 'already-started');
    expectProblem(await second.delete(`${path}/entry`), 422, 'already-started', 'resign');
    expectProblem(await organiser.delete(path), 422, 'already-started');
  });

  it('takes no more than its size from those who come together', async () => {
    const path = await open({ ...DUELS, size: 2 });
    const replies = await Promise.all(accounts.slice(0, 5).map((player) => player.put(`${path}/entry`, {})));
    expect(replies.map(({ status }) => status).sort()).toEqual([204, 204, 422, 422, 422]);
  });

  it('can be cancelled', async () => {
    const path = await open(DUELS, [accounts[1]]);
    await accounts[0].delete(path).expect(204);
    expectProblem(await server.host.get(path), 404, 'tournament-not-found');
  });

  it.each([
    [{ game: 'diplomacy', options: {}, seats: 8 }, 400, 'wrong-seat-count', 'from 2 to 7'],
    [{ seats: 1 }, 400, 'wrong-seat-count', 'from 2 to 16'],
    [{ options: { weather: 'fair' } }, 400, 'bad-option', 'weather'],
    [{ size: 257 }, 400, 'malformed', 'size'],
    [{ turnSeconds: null }, 400, 'malformed', 'turnSeconds'],
    [{ game: 'arena' }, 422, 'not-playable', 'arena'],
  ])('refuses %j', async (wish, status, code, detail) => {
    expectProblem(await accounts[0].post('/api/tournaments', { ...DUELS, ...wish }), status, code, detail);
  });
});

describe('boards', () => {
  it('seeds by rating, and rates each board', async () => {
    const [beaten, unrated, winner] = accounts.slice(30);
    await beat(winner, beaten);
    const wish = { name: 'Seeded', game: 'diplomacy', seats: 2, size: 3, options: { spying: true } };
    const path = await open(wish, [beaten, unrated, winner]);
    const { gameId } = await boardOf(path, 1, 1);
    expect(await server.host.read(path)).toMatchObject({
      spying: true,
      entrants: [
        { name: 'Bot33', seed: 1, rating: 1516 },
        { name: 'Bot32', seed: 2, rating: 1500 },
        { name: 'Bot31', seed: 3, rating: 1484 },
      ],
    });

    await resign(unrated, gameId);
    expect((await boardOf(path, 2)).seeds).toEqual([1, 3]);
    const { entrants } = await beaten.read(`/api/games/${gameId}/rating`);
    // 32 × (1 − 1 ÷ (1 + 10^(16 ÷ 400))) = 16.7
    expect(entrants.find(({ mine }) => mine).change).toBe(17);
  });

  it('gives byes, fills a short board with stand-ins, and has no host', async () => {
    const entrants = accounts.slice(10, 14);
    const path = await open({ name: 'Threes', game: 'territorium', seats: 3, size: 4 }, entrants);
    const { gameId, seeds } = await boardOf(path, 1, 2);
    expect(seeds).toEqual([3, 4]);
    const game = await entrants[2].game(gameId);
    expect(game).toMatchObject({ name: 'Threes, round 1', host: { mine: false }, turnSeconds: 300 });
    expect(game.seats.map(({ name }) => name).sort()).toEqual(['Bot13', 'Bot14', 'defensive']);
    expect(`/api/tournaments/${game.tournamentId}`).toBe(path);
    expectProblem(await entrants[2].patch(`/api/games/${gameId}`, { public: false }), 403, 'not-the-host');

    await resign(entrants[2], gameId);
    expect((await boardOf(path, 2)).seeds).toEqual([1, 2, 4]);
    const { boards } = await server.host.read(path);
    expect(boards.map(({ verdict }) => verdict)).toEqual(['bye', 'bye', 'last-standing', null]);
  });

  it('goes on without those who delete their accounts', async () => {
    const leaver = await register('Sulla');
    const [second, third] = accounts.slice(20);
    const unstarted = await open(DUELS, [second], leaver);
    const path = await open({ ...DUELS, size: 3 }, [leaver, second, third], leaver);
    const { gameId } = await boardOf(path, 1, 1);
    await leaver.post('/api/me/deletion', { password: PASSWORD }).expect(204);
    await resign(second, gameId);

    const tournament = await finished(path);
    expect(tournament).toMatchObject({ champion: 'Bot22', name: 'A tournament' });
    expect(JSON.stringify(tournament)).not.toContain('Sulla');
    expectProblem(await server.host.get(unstarted), 404, 'tournament-not-found');
  });
});

function ignoreIfOver(error) {
  if (!['game-over', 'stale-phase'].includes(error.code)) throw error;
}

it('takes 49 bots to a winner, across a restart', async () => {
  const path = await open({ name: 'The Congress', game: 'diplomacy', size: 49, turnLimit: 1 });
  const clients = accounts.map(({ token }) => new Client(server.url, token));
  let restart: Promise<void> | undefined;
  // Bots play on until a board is awarded, and what they win after the limit must not count.
  const viewsAtLimit = new Map();

  async function play(client: Client, gameId: string) {
    for await (const { game, side, give } of client.turns(gameId)) {
      if (game.phase === 'F1901M') restart ??= server.restart();
      if (game.phase === 'S1902M') viewsAtLimit.set(gameId, game.view);
      const dice = diceFromSeed(`${side}/${game.phase}`);
      for (const { command } of diplomacy.computerPlayers
        .get('random')
        .plan(game.view as never, side, dice)) {
        await give(command).catch(ignoreIfOver);
      }
    }
  }

  let seatsTaken = 0;
  async function compete(client: Client) {
    for await (const gameId of client.boards(path.split('/').at(-1))) {
      seatsTaken++;
      await play(client, gameId);
    }
  }
  await Promise.all(clients.map(compete)).finally(() => clients.forEach((client) => client.close()));

  const { boards, entrants, champion } = await finished(path);
  expect(restart).toBeDefined();
  expect(seatsTaken).toBe(49 + 7);
  expect(boards.at(-1).seeds).toEqual(boards.slice(0, 7).map(({ winner }) => winner));
  expect(champion).toBe(entrants[boards.at(-1).winner - 1].name);
  for (const { gameId, seeds, winner, verdict } of boards) {
    const { seats, view, outcome } = await server.host.game(gameId);
    const sideOf = (seed) => seats.find(({ name }) => name === entrants[seed - 1].name).side;
    const { centres } = (viewsAtLimit.get(gameId) ?? view).position;
    const centresOf = (seed) => Object.values(centres).filter((owner) => owner === sideOf(seed)).length;
    expect(outcome).toEqual({ winners: [sideOf(winner)] });
    expect([verdict, centresOf(winner)]).toEqual(['turn-limit', Math.max(...seeds.map(centresOf))]);
  }
}, 240_000);
