import { ANCIENT_REGIONS, type Region } from '@annales/atlas';
import { MOVEMENT_POINTS } from '../movement/movement-points';
import type { VeteransContent } from '../veterans/campaign/content';
import { FACTIONS, INDEPENDENTS } from './factions';
import { statisticsOf, type UnitDesign, type UnitType } from './unit-type';
import { UNIT_DESIGNS } from './units';

/** The map, factions and rosters that a campaign's first event pins, so that rebalancing cannot reach it. */
export interface Content {
  readonly provinces: readonly Region[];
  readonly factions: readonly { readonly id: string; readonly name: string }[];
  readonly units: readonly UnitType[];
  /** Only under the Veterans resolver. */
  readonly veterans?: VeteransContent;
}

export function pinContent(infantryCost: number): Content {
  return {
    provinces: ANCIENT_REGIONS.map(({ id, name, neighbours }) => ({ id, name, neighbours })),
    factions: [...FACTIONS, INDEPENDENTS].map(({ id, name }) => ({ id, name })),
    units: UNIT_DESIGNS.map((design) => priced(design, infantryCost)),
  };
}

function priced(design: UnitDesign, infantryCost: number): UnitType {
  return {
    type: design.type,
    ...statisticsOf(design),
    cost: Math.max(1, Math.round(design.price * infantryCost)),
    turns: design.turns,
    movement: MOVEMENT_POINTS[design.class],
    factions: FACTIONS.filter(({ roster }) => roster.includes(design.type)).map(({ id }) => id),
  };
}

export function regionOf(content: Content, province: string): Region {
  const region = content.provinces.find(({ id }) => id === province);
  if (!region) throw new RangeError(`There is no province "${province}".`);
  return region;
}

export function unitTypeOf(content: Content, type: string): UnitType {
  const unitType = content.units.find((candidate) => candidate.type === type);
  if (!unitType) throw new RangeError(`There is no unit type "${type}".`);
  return unitType;
}

export function factionName(content: Content, faction: string): string {
  return content.factions.find(({ id }) => id === faction)?.name ?? faction;
}

export function provinceName(content: Content, province: string): string {
  return regionOf(content, province).name;
}

export function rosterOf(content: Content, faction: string): UnitType[] {
  return content.units.filter(({ factions }) => factions.includes(faction));
}
