import { type Dice, diceFromSeed, hashOf, type LogEntry, shuffle } from '@annales/engine';
import { openDatabase } from '@annales/event-store';
import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { type Finisher, LEAGUE, type LeagueEvent } from '../../apps/server/src/league/stream';
import { appendEntries } from '../../libs/event-store/src/log/append';

export const GAME = 'diplomacy';
const ROUNDS = 7;
const SEATS = 10;
/** The share of accounts that play in a round. Most reach the five games that a win rate needs. */
const TURNOUT = 0.8;
const BATCH = 2000;

const INSERT_ACCOUNTS = `
  WITH account AS (
    INSERT INTO users (id, name, username, username_key)
    SELECT gen_random_uuid(), 'Player ' || id, id, id FROM unnest($1::text[]) AS id RETURNING id, username)
  INSERT INTO league_players (id, user_id) SELECT username::uuid, id FROM account`;

/** Gives a stopped server's database so many accounts, and their results in the league's stream. */
export async function populate(folder: string, accounts: number): Promise<void> {
  const database = await openDatabase({ folder });
  const { manager } = database.dataSource;
  try {
    const players = Array.from({ length: accounts }, () => randomUUID());
    await manager.query(INSERT_ACCOUNTS, [players]);
    await appendAll(manager, resultsAmong(players, diceFromSeed('league')));
  } finally {
    await database.close();
  }
}

function resultsAmong(players: readonly string[], dice: Dice): LeagueEvent[] {
  const results: LeagueEvent[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const drawn = shuffle(dice, players);
    for (let first = 0; first < players.length * TURNOUT; first += SEATS) {
      results.push(resultOf(drawn.slice(first, first + SEATS)));
    }
  }
  return results;
}

function resultOf(playerIds: readonly string[]): LeagueEvent {
  const players = playerIds.map((playerId, place): Finisher => ({
    playerId,
    side: `side-${place}`,
    ending: place === 0 ? 'winner' : 'loser',
  }));
  const data = { gameId: randomUUID(), game: GAME, endedAt: new Date().toISOString(), players };
  return { type: 'GameFinished', data };
}

async function appendAll(manager: EntityManager, events: readonly LeagueEvent[]): Promise<void> {
  await manager.query("INSERT INTO streams (id, game, secret) VALUES ($1, 'league', '')", [LEAGUE.id]);
  const entries: LogEntry[] = [];
  for (const event of events) {
    const entry = { ...event, version: entries.length + 1, schema: 1 };
    entries.push({ ...entry, hash: hashOf(entries.at(-1)?.hash ?? '', entry) });
  }
  for (let first = 0; first < entries.length; first += BATCH) {
    await appendEntries(manager, LEAGUE.id, entries.slice(first, first + BATCH));
  }
}
