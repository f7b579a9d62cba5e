import type { BattleSide } from '../../battle/battle';
import type { Soldier } from '../squads/soldier';
import type { SquadStatistics } from '../squads/statistics';

/** What a Veterans battle needs to know of a unit. */
export interface Muster {
  /** With its advances counted in. */
  readonly statistics: SquadStatistics;
  readonly advances: readonly string[];
  readonly squad: readonly Soldier[];
}

/** A duel's roll is a whole number below this, which places it along the three ranges. */
export const ROLL_STEPS = 1_000_000;

/** The range that the roll fell in: who won, or `both` where both landed a blow. */
export type DuelOutcome = 'striker' | 'target' | 'both';

/** What a duel took from one soldier. */
export type Toll = readonly [health: number, morale: number, endurance: number];

/** A battle holds thousands, so it is a list and not an object. A place is an index into a squad. */
export type Duel = readonly [
  strikerPlace: number,
  targetPlace: number,
  roll: number,
  outcome: DuelOutcome,
  strikerToll: Toll,
  targetToll: Toll,
];

export type BoutKind = 'volley' | 'clash';

/** One squad shooting at another, or closing with it. */
export interface Bout {
  readonly kind: BoutKind;
  /** Unit ids. */
  readonly striker: string;
  readonly target: string;
  readonly duels: readonly Duel[];
}

export interface Round {
  /** From 1. */
  readonly round: number;
  /** The side that uses its Attack in this round's clashes. */
  readonly striking: BattleSide;
  /** The factions that fought, and may see it. Outside a campaign there are none. */
  readonly factions: readonly string[];
  readonly bouts: readonly Bout[];
}
