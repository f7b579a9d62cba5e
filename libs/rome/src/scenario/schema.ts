import { z } from 'zod';
import { RESOLVER_NAMES, type ResolverName } from '../battle/battle';
import { formatWhole } from '../campaign/figures';
import { ABILITIES, statisticsOf, UNIT_CLASSES, type UnitStatistics } from '../content/unit-type';
import { UNIT_DESIGNS } from '../content/units';
import { expecting, fieldsFrom, findName, nameFrom } from './names';

export const SCENARIO_LIMITS = {
  unitsASide: 500,
  soldiers: 1_000_000,
  statistic: 1_000_000,
  lostEagles: 1000,
  nameLength: 60,
  runs: 1_000_000,
} as const;

export interface ScenarioUnit extends UnitStatistics {
  readonly type?: string;
  readonly count: number;
}

export interface ScenarioArmy {
  readonly units: readonly ScenarioUnit[];
  readonly lostEagles: number;
  readonly veryHighTax: boolean;
}

/** A scenario once it has been read: every default and every figure from the roster is filled in. */
export interface Scenario {
  readonly resolver: ResolverName;
  readonly attacker: ScenarioArmy;
  readonly defender: ScenarioArmy;
}

const UNIT_TYPES = UNIT_DESIGNS.map(({ type }) => type);

function figure(least: number, most: number): z.ZodNumber {
  return z
    .number(expecting(`a number from ${least} to ${formatWhole(most)}`))
    .min(least)
    .max(most);
}

function whole(least: number, most: number): z.ZodNumber {
  return z
    .number(expecting(`a whole number from ${least} to ${formatWhole(most)}`))
    .int()
    .min(least)
    .max(most);
}

const statistic = figure(0, SCENARIO_LIMITS.statistic);
const yesOrNo = z.boolean(expecting('true or false'));

const name = z
  .string(expecting(`a name of 1 to ${SCENARIO_LIMITS.nameLength} characters, on one line`))
  .trim()
  .regex(new RegExp(`^[^\\p{Cc}\\p{Cs}]{1,${SCENARIO_LIMITS.nameLength}}$`, 'u'));

const writtenUnit = z.object({
  type: nameFrom('unit type', UNIT_TYPES).optional(),
  name: name.default('Unit'),
  count: whole(1, SCENARIO_LIMITS.unitsASide).default(1),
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
  abilities: z
    .array(nameFrom('ability', ABILITIES), expecting('a list of abilities'))
    .transform((abilities) => [...new Set(abilities)])
    .default([]),
});

/** A unit from the roster brings its own figures, and any that are written beside its type replace them. */
function withRosterFigures(fields: Record<string, unknown>): unknown {
  const type = typeof fields.type === 'string' ? findName(fields.type, UNIT_TYPES) : undefined;
  const design = UNIT_DESIGNS.find((candidate) => candidate.type === type);
  return design ? { ...statisticsOf(design), ...fields } : fields;
}

const unit = fieldsFrom('a unit, like {"type": "hastati"}', Object.keys(writtenUnit.shape))
  .transform(withRosterFigures)
  .pipe(writtenUnit);

function countUnits(units: readonly ScenarioUnit[]): number {
  return units.reduce((total, { count }) => total + count, 0);
}

const writtenArmy = z.object({
  units: z
    .array(unit, expecting('a list of units'))
    .refine((units) => units.length > 0, 'is empty; an army needs at least one unit')
    .refine((units) => countUnits(units) <= SCENARIO_LIMITS.unitsASide, {
      error: `holds more than the limit of ${SCENARIO_LIMITS.unitsASide} units a side`,
    }),
  lostEagles: whole(0, SCENARIO_LIMITS.lostEagles).default(0),
  veryHighTax: yesOrNo.default(false),
});

const army = fieldsFrom('an army, like {"units": […]}', Object.keys(writtenArmy.shape)).pipe(writtenArmy);

const writtenScenario = z.object({
  resolver: nameFrom('resolver', RESOLVER_NAMES).default(RESOLVER_NAMES[0]),
  attacker: army,
  defender: army,
});

export const scenarioSchema: z.ZodType<Scenario> = fieldsFrom(
  'an object with an attacker and a defender',
  Object.keys(writtenScenario.shape),
).pipe(writtenScenario);
