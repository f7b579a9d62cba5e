import type { Ability } from '../../content/unit-type';
import type { UnitFate } from '../battle';

// What the basic resolver writes down. Units are named by id; chances and rolls are in per cent.

export type ModifierSource =
  Ability | 'charge' | 'heroic-charge' | 'shield-charge' | 'enemy-druids' | Hardship;
type Hardship = 'lost-eagles' | 'very-high-tax';

export interface Modifier {
  readonly source: ModifierSource;
  readonly operation: 'add' | 'multiply';
  readonly amount: number;
}

/** A statistic as it counted: the base, plus every addition, times every multiplier. */
export interface Figure {
  readonly base: number;
  /** Additions first. Absent where there are none. */
  readonly modifiers?: readonly Modifier[];
  readonly value: number;
}

/** It happens if the roll is below the chance. */
export interface Test {
  /** What the formula gave, before the rule's limits. */
  readonly unlimited: number;
  readonly chance: number;
  readonly roll: number;
}

export type EngagementKind = 'melee' | 'ranged';

/** Whether a melee unit gets to grips with a ranged one. */
export interface ClosingTest extends Test {
  readonly meleeSpeed: Figure;
  readonly missileSpeed: Figure;
}

export interface AmokTest {
  readonly chance: number;
  readonly roll: number;
  readonly ranAmok: boolean;
}

export interface Strike {
  readonly by: string;
  readonly target: string;
  readonly amok?: AmokTest;
  readonly attack: Figure;
  readonly armour: Figure;
  readonly shield: Figure;
  /** Only in melee. */
  readonly defenceSkill?: Figure;
  readonly protection: number;
  /** Attack over protection, after the cap. */
  readonly ratio: number;
  readonly targetSoldiers: number;
  readonly normal: number;
  readonly unrounded: number;
  readonly casualties: number;
}

export interface Losses {
  readonly lost: number;
  readonly of: number;
}

export interface BreakTest extends Test {
  readonly unit: string;
  readonly morale: Figure;
  /** The chance is then the least there is, whatever the formula gave. */
  readonly berserk?: true;
  readonly own: Losses;
  /** At least one soldier. */
  readonly enemy: Losses;
  /** What the losses added to the chance. */
  readonly shock: number;
  readonly broke: boolean;
}

export interface Engagement {
  /** Counts through the whole battle, from 1. */
  readonly engagement: number;
  readonly skirmish: number;
  readonly kind: EngagementKind;
  /** In a pursuit, the unit that is running. */
  readonly fleeing?: string;
  /** Only between a melee and a ranged unit. */
  readonly closing?: ClosingTest;
  readonly strikes: readonly Strike[];
  readonly breakTests: readonly BreakTest[];
}

export interface Flight extends Test {
  readonly skirmish: number;
  readonly unit: string;
  readonly pursuer: string;
  readonly speed: Figure;
  readonly pursuerSpeed: Figure;
  readonly escaped: boolean;
}

export interface Pairing {
  readonly skirmish: number;
  readonly attacker: string;
  readonly defender: string;
  /** How many units each was drawn from. */
  readonly attackersLeft: number;
  readonly defendersLeft: number;
}

export interface Parting {
  readonly skirmish: number;
  readonly attacker: { readonly id: string; readonly fate: UnitFate };
  readonly defender: { readonly id: string; readonly fate: UnitFate };
}

export type SkirmishEvent =
  | { readonly type: 'SkirmishBegan'; readonly data: Pairing }
  | { readonly type: 'EngagementFought'; readonly data: Engagement }
  | { readonly type: 'FlightAttempted'; readonly data: Flight }
  | { readonly type: 'SkirmishEnded'; readonly data: Parting };
