import { type Bonus, BONUSES, type Colour } from './colours';

/** Every figure that could be tuned. A war's first event pins them. */
export interface Rules {
  readonly homeUnits: number;
  /** What the last seat starts with besides, for moving last. The seats before it get their share. */
  readonly lastSeatUnits: number;
  /** The units that Train gives each turn. */
  readonly training: number;
  /** In steps. */
  readonly sight: { readonly usual: number; readonly vision: number };
  /** What Defend adds to the defender's number. */
  readonly fortification: number;
  /** What the larger army would add if the smaller were nothing beside it. */
  readonly outnumbering: number;
  /** A round costs its loser a unit, and another for every `points / (padding + the smaller army)` of difference. */
  readonly losses: { readonly points: number; readonly padding: number };
  /** The share of an army that a retreat costs. */
  readonly retreatPercent: number;
  readonly bonuses: Readonly<Record<Colour, Bonus>>;
}

export const RULES: Rules = {
  homeUnits: 8,
  lastSeatUnits: 6,
  training: 2,
  sight: { usual: 1, vision: 3 },
  fortification: 15,
  outnumbering: 20,
  losses: { points: 200, padding: 4 },
  retreatPercent: 20,
  bonuses: BONUSES,
};
