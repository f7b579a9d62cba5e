import type { Field } from '../field/field';

/** The numbers that a battle's first event pins. */
export interface Rules {
  /** The wounded heal at the end of each round whose number this divides. */
  readonly healEvery: number;
  /** They regain their full health divided by this. */
  readonly healParts: number;
  /** So many rounds in which nobody falls make a draw. */
  readonly quietRounds: number;
  readonly mostRounds: number;
}

const HEAL_EVERY = 3;
const HEAL_PARTS = 20;
const QUIET_ROUNDS = 100;
export const MOST_ROUNDS = 3000;
/** Keeps the log of the largest battle to a few megabytes. */
const MOST_TURNS = 4_000_000;

export function rulesFor({ rows, cols, soldiers }: Field): Rules {
  return {
    healEvery: HEAL_EVERY,
    healParts: HEAL_PARTS,
    quietRounds: QUIET_ROUNDS + 2 * (rows + cols),
    mostRounds: Math.min(MOST_ROUNDS, Math.floor(MOST_TURNS / soldiers.length)),
  };
}

/** Health at the end of a round. Fractions carry over, since rounding would reward some amounts of full health. */
export function healed({ healEvery, healParts }: Rules, round: number, health: number, full: number): number {
  if (health === 0 || round % healEvery !== 0) return health;
  const times = round / healEvery;
  const regained = Math.floor((full * times) / healParts) - Math.floor((full * (times - 1)) / healParts);
  return Math.min(full, health + regained);
}
