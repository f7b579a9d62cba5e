import type { Content } from '../../content/content';
import type { UnitType } from '../../content/unit-type';
import { STEP_COST } from '../../movement/movement-points';
import { type Advance, ADVANCES } from '../research/tree';
import { squadDesignOf } from '../squads/designs';
import { SQUAD_SIZE } from '../squads/soldier';
import type { SquadStatistics } from '../squads/statistics';

/** In units of plain infantry. */
const BARRACKS_PRICE = 0.3;

/** What a Veterans campaign pins besides the ordinary content. */
export interface VeteransContent {
  /** By unit type, before any advance. */
  readonly statistics: Readonly<Record<string, SquadStatistics>>;
  readonly advances: readonly Advance[];
  readonly barracksCost: number;
}

export function pinSquads(content: Content, infantryCost: number): Content {
  const costOf = (price: number): number => Math.max(1, Math.round(price * infantryCost));
  const asSquad = (unit: UnitType): UnitType => {
    const { statistics, price } = squadDesignOf(unit.type);
    const movement = Math.floor(statistics.movement * STEP_COST);
    return { ...unit, soldiers: SQUAD_SIZE, abilities: [], cost: costOf(price), movement };
  };
  const statistics = Object.fromEntries(
    content.units.map(({ type }) => [type, squadDesignOf(type).statistics]),
  );
  return {
    ...content,
    units: content.units.map(asSquad),
    veterans: { statistics, advances: ADVANCES, barracksCost: costOf(BARRACKS_PRICE) },
  };
}

export function veteransContentOf({ veterans }: Content): VeteransContent {
  if (!veterans) throw new RangeError('This is not a Veterans campaign.');
  return veterans;
}

export function baseStatisticsOf(content: Content, type: string): SquadStatistics {
  const statistics = veteransContentOf(content).statistics[type];
  if (!statistics) throw new RangeError(`There is no unit type "${type}".`);
  return statistics;
}

export function advanceName(content: Content, advance: string): string {
  return veteransContentOf(content).advances.find(({ id }) => id === advance)?.name ?? advance;
}
