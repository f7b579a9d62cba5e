import type { UnitStatistics } from '../content/unit-type';
import type { Muster, Round } from '../veterans/battle/records';
import type { Soldier } from '../veterans/squads/soldier';
import type { SkirmishEvent } from './basic/records';
import type { Weighing } from './quick/quick';
import type { GridBattle } from './tactical/records';

/** The first is the default. */
export const RESOLVER_NAMES = ['basic', 'quick', 'veterans', 'tactical'] as const;
export type ResolverName = (typeof RESOLVER_NAMES)[number];

export const BATTLE_SIDES = ['attacker', 'defender'] as const;
export type BattleSide = (typeof BATTLE_SIDES)[number];
export type BattleResult = BattleSide | 'draw';

export interface Combatant extends UnitStatistics {
  /** Unique in the battle. */
  readonly id: string;
  /** Absent from a unit that comes from no roster. */
  readonly type?: string;
  /** Only in a Veterans battle, which goes by nothing else. */
  readonly veterans?: Muster;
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
  /** After a Veterans battle, with its promotions made. */
  readonly squad?: readonly Soldier[];
}

/** How the armies stand when the fighting stops: a beaten defender has not yet been removed. */
export interface BattleEnding {
  readonly result: BattleResult;
  readonly engagements: number;
  readonly attacker: readonly Survivor[];
  readonly defender: readonly Survivor[];
}

/** The working of a battle that is fought by whole units. */
export type UnitWorking = SkirmishEvent | { readonly type: 'StrengthsWeighed'; readonly data: Weighing };

/** What a resolver writes down between a battle's first event and its last. */
export type WorkingEvent =
  | UnitWorking
  | { readonly type: 'RoundFought'; readonly data: Round }
  | { readonly type: 'GridBattleFought'; readonly data: GridBattle };

export const WORKING_TYPES = Object.keys({
  SkirmishBegan: true,
  EngagementFought: true,
  FlightAttempted: true,
  SkirmishEnded: true,
  StrengthsWeighed: true,
  RoundFought: true,
  GridBattleFought: true,
} satisfies Record<WorkingEvent['type'], true>);

export type BattleEvent<Site extends object = BattleSite> =
  | { readonly type: 'BattleBegan'; readonly data: Site & Battle }
  | WorkingEvent
  | { readonly type: 'BattleEnded'; readonly data: Site & BattleEnding };
