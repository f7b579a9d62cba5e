import type { Campaign, Unit } from '../../campaign/campaign';
import { recruits, type Soldier, SQUAD_SIZE } from '../squads/soldier';

export interface Study {
  readonly advance: string;
  /** The turn at whose opening it is complete. */
  readonly readyOn: number;
}

/** One faction's. In a rival's view it holds only the advances which that rival has met. */
export interface Research {
  /** In the tree's order. */
  readonly advances: readonly string[];
  readonly study?: Study;
  /** The advances that each rival has met in battle. */
  readonly metBy: Readonly<Record<string, readonly string[]>>;
}

/** What the Veterans rules keep of a campaign. */
export interface Veterans {
  /** By unit id. A unit that has never fought is not listed. */
  readonly squads: Readonly<Record<string, readonly Soldier[]>>;
  /** The units that have marched or fought since their faction's turn last opened. */
  readonly stirred: readonly string[];
  /** The provinces that have one. */
  readonly barracks: readonly string[];
  /** By faction. One of which nothing is known is not listed. */
  readonly research: Readonly<Record<string, Research>>;
}

export const AT_THE_START: Veterans = { squads: {}, stirred: [], barracks: [], research: {} };

const FRESH_SQUAD: readonly Soldier[] = recruits(SQUAD_SIZE);
const NO_RESEARCH: Research = { advances: [], metBy: {} };

export function veteransOf({ veterans }: Campaign): Veterans {
  if (!veterans) throw new RangeError('This is not a Veterans campaign.');
  return veterans;
}

/** A unit's ten places, gaps included. */
export function squadOf(campaign: Campaign, { id }: Pick<Unit, 'id'>): readonly Soldier[] {
  return veteransOf(campaign).squads[id] ?? FRESH_SQUAD;
}

export function researchOf(campaign: Campaign, faction: string): Research {
  return veteransOf(campaign).research[faction] ?? NO_RESEARCH;
}

export function hasBarracks(campaign: Campaign, province: string): boolean {
  return veteransOf(campaign).barracks.includes(province);
}

export function isResting(campaign: Campaign, { id }: Pick<Unit, 'id'>): boolean {
  return !veteransOf(campaign).stirred.includes(id);
}
