import type { ResolverName } from '../battle/battle';
import type { Content } from '../content/content';
import type { TaxLevel } from '../economy/tax';
import type { StartName } from '../setup/options';
import type { Veterans } from '../veterans/campaign/state';
import type { BasicGoal, Goal } from '../victory/goal';

export interface Unit {
  readonly id: string;
  readonly type: string;
  readonly soldiers: number;
  /** Movement points left this turn. */
  readonly movement: number;
  /** Where a march of several turns is taking it. */
  readonly destination?: string;
}

export interface Training {
  /** The id that the unit will have. */
  readonly id: string;
  readonly type: string;
  /** The turn at whose opening it appears. */
  readonly readyOn: number;
}

export interface Province {
  readonly id: string;
  readonly owner: string;
  readonly wealth: number;
  readonly tax: TaxLevel;
  readonly units: readonly Unit[];
  readonly training: readonly Training[];
}

export interface Faction {
  readonly id: string;
  readonly gold: number;
  /** The province in which each eagle still missing was lost. */
  readonly lostEagles: readonly string[];
}

export interface Victory {
  readonly faction: string;
  readonly turn: number;
  /** The basic goals that held at that moment. None, for a campaign that was awarded. */
  readonly met: readonly BasicGoal[];
}

/** Both a campaign's state and a view of it, which lacks only what its resolver keeps secret. */
export interface Campaign {
  readonly content: Content;
  readonly start: StartName;
  readonly resolver: ResolverName;
  readonly goal: Goal;
  /** The factions that are played, in the order of play. The eliminated keep their place. */
  readonly seats: readonly string[];
  readonly turn: number;
  /** Whose turn it is. */
  readonly active: string;
  readonly factions: Readonly<Record<string, Faction>>;
  readonly provinces: Readonly<Record<string, Province>>;
  readonly eliminated: readonly string[];
  readonly conqueredThisTurn: readonly string[];
  /** These two number the next unit and the next battle. */
  readonly unitsRaised: number;
  readonly battlesFought: number;
  readonly victory: Victory | null;
  /** The victory has been seen, and the campaign goes on without a goal. */
  readonly playingOn: boolean;
  /** Only under the Veterans resolver. */
  readonly veterans?: Veterans;
}

export function provinceOf(campaign: Campaign, id: string): Province {
  const province = campaign.provinces[id];
  if (!province) throw new RangeError(`There is no province "${id}".`);
  return province;
}

export function factionOf(campaign: Campaign, id: string): Faction {
  const faction = campaign.factions[id];
  if (!faction) throw new RangeError(`There is no faction "${id}" in this campaign.`);
  return faction;
}

export function provincesOf(campaign: Campaign, faction: string): Province[] {
  return Object.values(campaign.provinces).filter(({ owner }) => owner === faction);
}

export function seatsInPlay(campaign: Campaign): string[] {
  return campaign.seats.filter((faction) => !campaign.eliminated.includes(faction));
}

export function soldiersIn(units: readonly { readonly soldiers: number }[]): number {
  return units.reduce((total, unit) => total + unit.soldiers, 0);
}

/** Any new order ends a march of several turns. */
export function withoutDestination({ id, type, soldiers, movement }: Unit): Unit {
  return { id, type, soldiers, movement };
}

export function unitId(serial: number): string {
  return `u${serial}`;
}
