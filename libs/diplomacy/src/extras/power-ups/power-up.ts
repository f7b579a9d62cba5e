import type { Place } from '../../board/board';

export const POWER_UP_KINDS = ['march', 'sanctuary', 'reserves'] as const;

export type PowerUpKind = (typeof POWER_UP_KINDS)[number];

export const POWER_UP_NAMES: Readonly<Record<PowerUpKind, string>> = {
  march: 'Forced march',
  sanctuary: 'Sanctuary',
  reserves: 'Reserves',
};

/** A power-up as it is played. `at` is a province: the sanctuary, or where the unit stands as the phase opens. */
export type PowerUp =
  | { readonly kind: 'march'; readonly at: string; readonly to: Place }
  | { readonly kind: 'sanctuary' | 'reserves'; readonly at: string };

/** By power. */
export type Plays = Readonly<Partial<Record<string, readonly PowerUp[]>>>;

export interface PowerUps {
  /** By power. One that is played stays here until the adjudication. */
  readonly held: Readonly<Partial<Record<string, readonly PowerUpKind[]>>>;
  /** For this phase, at most one of a kind. */
  readonly played: Plays;
}

export interface Play {
  readonly power: string;
  readonly powerUp: PowerUp;
}

export type MarchVerdict =
  | 'marched'
  /** The unit was dislodged first. */
  | 'dislodged'
  /** The unit's order left it where the goal is no neighbour. */
  | 'out-of-reach'
  /** The goal was another power's sanctuary. */
  | 'barred'
  /** A unit stood in the goal once the orders were carried out. */
  | 'occupied'
  /** Moves had bounced in the goal. */
  | 'standoff'
  /** Another forced march had the same goal. */
  | 'collided';

export type PowerUpVerdict =
  | MarchVerdict
  /** A sanctuary turned back a move or a forced march. */
  | 'repelled'
  | 'untested'
  /** Reserves added their strength. */
  | 'committed'
  /** Reserves were with a move that never reached its target. */
  | 'stranded';

export interface PowerUpResult extends Play {
  readonly verdict: PowerUpVerdict;
  /** For a forced march: where the unit's order left it. */
  readonly from?: Place;
}

export interface Award {
  readonly power: string;
  readonly kind: PowerUpKind;
}

/** What a phase's results gain. Each is absent if it would be empty. */
export interface PowerUpResults {
  readonly spent?: readonly PowerUpResult[];
  readonly earned?: readonly Award[];
}

export interface PowerUpOrders {
  /** It replaces any of its kind that the power has played in this phase. */
  PlayPowerUp: { readonly kind: string; readonly at: string; readonly to?: string };
  WithdrawPowerUp: { readonly kind: string };
}

export interface PowerUpEvents {
  /** Secret. Those that stand come out with the adjudication. */
  PowerUpPlayed: Play;
  /** Secret. */
  PowerUpWithdrawn: { readonly power: string; readonly kind: PowerUpKind };
}
