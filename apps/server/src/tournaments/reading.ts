import { HttpStatus } from '@nestjs/common';
import { isUUID } from 'class-validator';
import type { EntityManager } from 'typeorm';
import { ProblemError } from '../problems/problem';
import { feedersOf } from './bracket';
import { BoardRecord, TournamentRecord } from './records';

export interface StoredEntrant {
  readonly userId: string;
  readonly name: string;
  readonly departed: boolean;
  /** Both are null until the start. */
  readonly seed: number | null;
  readonly rating: number | null;
}

const SELECT_ENTRANTS = `
  SELECT user_id AS "userId", name, departed, seed, rating
  FROM tournament_entrants JOIN users ON users.id = user_id
  WHERE tournament_id = $1 ORDER BY seed, entered_at`;

export function findTournament(manager: EntityManager, id: string): Promise<TournamentRecord> {
  return selectTournament(manager, id, undefined);
}

/** Makes others who would change it wait until the transaction ends. */
export function lockTournament(manager: EntityManager, id: string): Promise<TournamentRecord> {
  return selectTournament(manager, id, { mode: 'for_no_key_update' });
}

/** By seed, and before the start in the order in which they came. */
export function entrantsOf(manager: EntityManager, tournamentId: string): Promise<StoredEntrant[]> {
  return manager.query(SELECT_ENTRANTS, [tournamentId]);
}

/** The final comes last. */
export function boardsOf(manager: EntityManager, tournamentId: string): Promise<BoardRecord[]> {
  return manager.find(BoardRecord, { where: { tournamentId }, order: { round: 'ASC', number: 'ASC' } });
}

/** The seed in each place at a board, or null where that is still being played for. */
export function placesAt(
  board: BoardRecord,
  boards: readonly BoardRecord[],
  seats: number,
): (number | null)[] {
  return board.round === 1 ? board.seeds : feedersOf(board, boards, seats).map(({ winner }) => winner);
}

export function tournamentNotFound(): ProblemError {
  const detail = 'There is no tournament with this id. It may have been cancelled.';
  return new ProblemError(HttpStatus.NOT_FOUND, 'tournament-not-found', detail);
}

async function selectTournament(
  manager: EntityManager,
  id: string,
  lock: { mode: 'for_no_key_update' } | undefined,
): Promise<TournamentRecord> {
  const found = isUUID(id, 'loose') && (await manager.findOne(TournamentRecord, { where: { id }, lock }));
  if (found) return found;
  throw tournamentNotFound();
}
