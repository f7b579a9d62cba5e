import type { Score } from '@annales/client';
import type { EntityManager } from 'typeorm';

// Rungs count down from 1, the top. A withdrawn entry leaves a gap, so a rank is not a rung.
// Only the first entry in the queue is ever judged, and so no rung moves while it climbs.

export interface StoredChallenge extends Score {
  readonly rivalId: string;
  /** The rival's, at the time. */
  readonly rung: number;
}

export interface Rival {
  readonly id: string;
  readonly rung: number;
  readonly source: string;
}

const SELECT_MIDDLE = `
  SELECT id, rung, source FROM arena_entries WHERE rung = (
    SELECT percentile_disc(0.5) WITHIN GROUP (ORDER BY rung) FROM arena_entries
    WHERE rung > $1 AND ($2::integer IS NULL OR rung < $2))`;

/** Each challenge halves the stretch of the ladder in which the entry may belong. Nothing, once it is empty. */
export async function nextRival(
  manager: EntityManager,
  challenges: readonly StoredChallenge[],
): Promise<Rival | undefined> {
  const beaten = challenges.filter(isWon).map(({ rung }) => rung);
  const stretch = [lowestUnbeaten(challenges), beaten.length > 0 ? Math.min(...beaten) : null];
  return (await manager.query<Rival[]>(SELECT_MIDDLE, stretch))[0];
}

export function rungEarned(challenges: readonly StoredChallenge[]): number {
  return lowestUnbeaten(challenges) + 1;
}

/** Moves everyone else on or below a rung one down. */
export async function makeRoom(manager: EntityManager, id: string, rung: number): Promise<void> {
  await manager.query('UPDATE arena_entries SET rung = rung + 1 WHERE rung >= $2 AND id <> $1', [id, rung]);
}

function lowestUnbeaten(challenges: readonly StoredChallenge[]): number {
  return Math.max(0, ...challenges.filter((challenge) => !isWon(challenge)).map(({ rung }) => rung));
}

/** In a tie, the holder keeps its place. */
function isWon({ wins, losses }: Score): boolean {
  return wins > losses;
}
