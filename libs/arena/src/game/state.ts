import type { Army, ByTeam, Team } from '../battle/army';
import type { Ending } from '../battle/ending';
import type { Rules } from '../battle/rules';
import type { Field, Square } from '../field/field';

export interface ArenaState {
  readonly seed: string;
  readonly field: Field;
  readonly rules: Rules;
  readonly armies: ByTeam<Army | null>;
  /** By soldier's id, in a battle that has these in place of armies. */
  readonly individuals?: readonly Army[];
  /** How many have been fought. */
  readonly round: number;
  /** By soldier's id: where it stands, or where it fell. */
  readonly squares: readonly Square[];
  /** By soldier's id: 0 for the fallen, and until its army is mustered. */
  readonly health: readonly number[];
  readonly ending: Ending | null;
}

/** Nothing in a battle is secret. */
export type ArenaView = ArenaState;

/** A soldier's mind and attributes. Nothing, until its army is mustered. */
export function kindOf({ field, armies, individuals }: ArenaState, id: number): Army | undefined {
  const team = field.soldiers[id]?.team;
  return individuals?.[id] ?? (team && armies[team]) ?? undefined;
}

/** The health of each of a team's soldiers that still stands. */
export function standing({ field, health }: ArenaState, team: Team): number[] {
  return health.filter((points, id) => points > 0 && field.soldiers[id]?.team === team);
}
