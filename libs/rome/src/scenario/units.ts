import { listOf } from '@annales/engine/text';
import { z } from 'zod';
import type { Combatant } from '../battle/battle';
import { ABILITIES, statisticsOf, UNIT_CLASSES, type UnitStatistics } from '../content/unit-type';
import {
  designNamed,
  figure,
  SCENARIO_LIMITS,
  UNIT_TYPES,
  unitCount,
  unitName,
  whole,
  yesOrNo,
} from './figures';
import { expecting, fieldsFrom, nameFrom } from './names';

export interface ScenarioUnit extends UnitStatistics {
  readonly type?: string;
  readonly count: number;
}

const statistic = figure(0, SCENARIO_LIMITS.statistic);

const writtenUnit = z.object({
  type: nameFrom('unit type', UNIT_TYPES).optional(),
  name: unitName.default('Unit'),
  count: unitCount,
  class: nameFrom('class', UNIT_CLASSES),
  ranged: yesOrNo,
  soldiers: whole(1, SCENARIO_LIMITS.soldiers),
  meleeAttack: statistic,
  missileAttack: statistic,
  charge: statistic,
  armour: statistic,
  shield: statistic,
  defenceSkill: statistic,
  morale: statistic,
  speed: statistic,
  abilities: listOf(nameFrom('ability', ABILITIES), z.array(z.unknown(), expecting('a list of abilities')))
    .transform((abilities) => [...new Set(abilities)])
    .default([]),
});

/** A unit from the roster brings its own figures, and any that are written beside its type replace them. */
function withRosterFigures(fields: Record<string, unknown>): unknown {
  const design = designNamed(fields.type);
  return design ? { ...statisticsOf(design), ...fields } : fields;
}

export const unitSchema: z.ZodType<ScenarioUnit> = fieldsFrom(
  'a unit, like {"type": "hastati"}',
  Object.keys(writtenUnit.shape),
)
  .transform(withRosterFigures)
  .pipe(writtenUnit);

/** A scenario and a battle describe a whole unit alike. */
export function describeUnit(unit: Omit<Combatant, 'id'>): Omit<ScenarioUnit, 'count'> {
  return { ...(unit.type !== undefined && { type: unit.type }), ...statisticsOf(unit) };
}
