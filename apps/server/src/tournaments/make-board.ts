import { type AnyGame, diceFromSeed, prepareSetup, shuffle } from '@annales/engine';
import type { EventStore } from '@annales/event-store';
import { HttpStatus } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import type { GameAdvanced } from '../games/news';
import { NEW_TABLE, type Occupant, type SeatedGame } from '../games/seated-game';
import { insertGame, startIfFull } from '../games/writing';
import { NAME } from '../input/text';
import { orProblem } from '../problems/problem';
import type { StoredEntrant } from './reading';
import { BoardRecord, type TournamentRecord } from './records';

export interface Pairing {
  readonly rules: AnyGame;
  readonly tournament: TournamentRecord;
  readonly board: BoardRecord;
  readonly isFinal: boolean;
  /** By seed. */
  readonly entrants: readonly StoredEntrant[];
}

/**
 * Starts a board's game, or gives a bye where there is nobody to play. Part of a transaction, and resolves to
 * the news to publish after it.
 */
export async function makeBoard(store: EventStore, pairing: Pairing): Promise<GameAdvanced[]> {
  const { rules, tournament, board, entrants } = pairing;
  const key = { tournamentId: tournament.id, round: board.round, number: board.number };
  const present = entrants.filter(({ departed }) => !departed);
  const [first, second] = present;
  if (!first || !second) {
    await store.manager.update(BoardRecord, key, { winner: (first ?? entrants[0])?.seed, verdict: 'bye' });
    return [];
  }
  const game: SeatedGame = {
    ...NEW_TABLE,
    ...dealSeats(pairing, present),
    stream: await store.createStream(rules),
    hostId: first.userId,
    tournamentId: tournament.id,
    settings: { name: titleOf(pairing), public: true, spectators: true, turnSeconds: tournament.turnSeconds },
  };
  await insertGame(store, game);
  await store.manager.update(BoardRecord, key, { gameId: game.stream.id });
  return startIfFull(store, game);
}

/** Both the sides and the order of play go by lot. */
function dealSeats(
  { rules, tournament }: Pairing,
  present: readonly StoredEntrant[],
): { options: object; seats: Occupant[] } {
  const dice = diceFromSeed(randomUUID());
  const places = Array.from({ length: tournament.seats }, (_, place) => present[place]?.userId ?? null);
  const request = { sides: places.map(() => undefined), options: { ...tournament.options } };
  const { sides, options } = orProblem(prepareSetup(rules, request, dice), HttpStatus.INTERNAL_SERVER_ERROR);
  const players = shuffle(dice, places);
  const seats = sides.map((side, place) => {
    const userId = players[place] ?? null;
    return { side, userId, computer: userId === null ? rules.standIn : null };
  });
  return { options, seats };
}

/** It must be a name that a host could have given. */
function titleOf({ tournament, board, isFinal }: Pairing): string {
  const ending = isFinal ? ', final' : `, round ${board.round}`;
  const kept = Array.from(tournament.name).slice(0, NAME.most - ending.length);
  return kept.join('') + ending;
}
