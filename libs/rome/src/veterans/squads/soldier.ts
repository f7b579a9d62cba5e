export const SQUAD_SIZE = 10;
export const FULL_HEALTH = 7;
/** A soldier with this much health does not fight. With less, he is dead. */
const HOSPITAL_HEALTH = 1;
export const FULL_MORALE = 100;
export const MORALE_STEP = 25;
export const FULL_ENDURANCE = 100;

export const RANKS = [
  'Private',
  'Corporal',
  'Sergeant',
  'Lieutenant',
  'Captain',
  'Major',
  'Colonel',
  'General',
] as const;
export const HIGHEST_RANK = RANKS.length - 1;
const BONUS_A_RANK = 0.25;

export interface Condition {
  readonly health: number;
  /** An index into `RANKS`. */
  readonly rank: number;
  /** In per cent. At 0 he has deserted. */
  readonly morale: number;
  /** In per cent. */
  readonly endurance: number;
}

/** The dead and the deserters keep their places in a squad, as gaps, until a barracks fills them. */
export interface Soldier extends Condition {
  /** Counts all who have ever served in his squad, from 1. */
  readonly number: number;
}

export type SoldierState = 'fit' | 'hospitalised' | 'dead' | 'deserted';

export const RECRUIT: Condition = {
  health: FULL_HEALTH,
  rank: 0,
  morale: FULL_MORALE,
  endurance: FULL_ENDURANCE,
};

export function recruits(count: number, condition: Condition = RECRUIT): Soldier[] {
  return Array.from({ length: count }, (_, place) => ({ number: place + 1, ...condition }));
}

export function stateOf({ health, morale }: Condition): SoldierState {
  if (health < HOSPITAL_HEALTH) return 'dead';
  if (morale === 0) return 'deserted';
  return health === HOSPITAL_HEALTH ? 'hospitalised' : 'fit';
}

export function isFit({ health, morale }: Condition): boolean {
  return health > HOSPITAL_HEALTH && morale > 0;
}

/** Fit or in hospital. */
export function isServing({ health, morale }: Condition): boolean {
  return health >= HOSPITAL_HEALTH && morale > 0;
}

export function rankName(rank: number): string {
  return RANKS[rank] ?? RANKS[0];
}

export function rankFactor(rank: number): number {
  return 1 + BONUS_A_RANK * rank;
}

/** What a soldier brings to a duel, from his squad's Attack or Defence. */
export function pointsOf(statistic: number, { rank, endurance }: Condition): number {
  return (statistic * rankFactor(rank) * endurance) / FULL_ENDURANCE;
}
