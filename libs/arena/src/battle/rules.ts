import type { Field } from '../field/field';

/** The numbers that a battle's first event pins. */
export interface Rules {
  /** The wounded heal at the end of each round whose number this divides. */
  readonly healEvery: number;
  /** They regain their full health divided by this, rounded up. */
  readonly healParts: number;
  /** So many rounds in which nobody falls make a draw. */
  readonly quietRounds: number;
  readonly mostRounds: number;
}

const HEAL_EVERY = 4;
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

export function isHealingRound({ healEvery }: Rules, round: number): boolean {
  return round % healEvery === 0;
}

export function healed({ healParts }: Rules, health: number, full: number): number {
  return health > 0 ? Math.min(full, health + Math.ceil(full / healParts)) : 0;
}
