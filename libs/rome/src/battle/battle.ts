import type { UnitStatistics } from '../content/unit-type';
import type { SkirmishEvent } from './basic/records';
import type { Weighing } from './quick/quick';

/** The first is the default. */
export const RESOLVER_NAMES = ['basic', 'quick'] as const;
export type ResolverName = (typeof RESOLVER_NAMES)[number];

export const BATTLE_SIDES = ['attacker', 'defender'] as const;
export type BattleSide = (typeof BATTLE_SIDES)[number];
export type BattleResult = BattleSide | 'draw';

export interface Combatant extends UnitStatistics {
  /** Unique in the battle. */
  readonly id: string;
  /** Absent from a unit that comes from no roster. */
  readonly type?: string;
}

export interface Army {
  /** Absent outside a campaign. */
  readonly faction?: string;
  readonly lostEagles: number;
  /** In the province that it defends, or invades from. */
  readonly veryHighTax: boolean;
  readonly units: readonly Combatant[];
}

/** All that a battle depends on, besides the dice. */
export interface Battle {
  readonly resolver: ResolverName;
  readonly attacker: Army;
  readonly defender: Army;
}

export interface BattleSite {
  /** Counts a campaign's battles, from 1. */
  readonly battle: number;
  readonly province: string;
  readonly from: string;
}

export type UnitFate = 'standing' | 'routed' | 'destroyed';

export interface Survivor {
  readonly id: string;
  readonly soldiers: number;
  readonly fate: UnitFate;
}

/** How the armies stand when the fighting stops: a beaten defender has not yet been removed. */
export interface BattleEnding {
  readonly result: BattleResult;
  readonly engagements: number;
  readonly attacker: readonly Survivor[];
  readonly defender: readonly Survivor[];
}

/** What a resolver writes down between a battle's first event and its last. */
export type WorkingEvent = SkirmishEvent | { readonly type: 'StrengthsWeighed'; readonly data: Weighing };

export type BattleEvent<Site extends object = BattleSite> =
  | { readonly type: 'BattleBegan'; readonly data: Site & Battle }
  | WorkingEvent
  | { readonly type: 'BattleEnded'; readonly data: Site & BattleEnding };
