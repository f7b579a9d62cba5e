import { listOf } from '@annales/engine/text';
import { z } from 'zod';
import type { Combatant } from '../battle/battle';
import { statisticsOf, UNIT_CLASSES, type UnitClass } from '../content/unit-type';
import { musterOf } from '../veterans/battle/troops';
import { squadDesignOf } from '../veterans/squads/designs';
import {
  type Condition,
  FULL_ENDURANCE,
  FULL_HEALTH,
  FULL_MORALE,
  HIGHEST_RANK,
  isServing,
  MORALE_STEP,
  RANKS,
  RECRUIT,
  SQUAD_SIZE,
} from '../veterans/squads/soldier';
import { ARMS_LENGTH } from '../veterans/squads/statistics';
import { designNamed, figure, SCENARIO_LIMITS, UNIT_TYPES, unitCount, unitName, whole } from './figures';
import { expecting, fieldsFrom, findName, nameFrom } from './names';

export interface ScenarioSquad {
  readonly type?: string;
  readonly name: string;
  readonly count: number;
  readonly class: UnitClass;
  readonly attack: number;
  readonly defence: number;
  readonly range: number;
  readonly power: number;
  readonly squad: readonly Condition[];
}

const LEAST_POINTS = 0.01;
const MOST_RANGE = 10;

const points = figure(LEAST_POINTS, SCENARIO_LIMITS.statistic);

const rank = z.preprocess(
  (written) => {
    const name = typeof written === 'string' ? findName(written, RANKS) : undefined;
    return name ? RANKS.indexOf(name) : written;
  },
  z
    .number(expecting(`a whole number from 0 to ${HIGHEST_RANK}, or a rank such as "Captain"`))
    .int()
    .min(0)
    .max(HIGHEST_RANK),
);

const condition = z.object({
  health: whole(0, FULL_HEALTH).optional(),
  rank: rank.optional(),
  morale: z
    .number(expecting('0, 25, 50, 75 or 100'))
    .min(0)
    .max(FULL_MORALE)
    .multipleOf(MORALE_STEP)
    .optional(),
  endurance: whole(0, FULL_ENDURANCE).optional(),
});

const soldier = fieldsFrom('a soldier, like {"rank": 2}', Object.keys(condition.shape)).pipe(condition);

const writtenSquad = z.object({
  type: nameFrom('unit type', UNIT_TYPES).optional(),
  name: unitName.default('Squad'),
  count: unitCount,
  class: nameFrom('class', UNIT_CLASSES).default('infantry'),
  soldiers: whole(1, SQUAD_SIZE).optional(),
  squad: listOf(
    soldier,
    z
      .array(z.unknown(), expecting('a list of soldiers'))
      .max(SQUAD_SIZE, `holds more than the ${SQUAD_SIZE} soldiers of a squad`),
  ).optional(),
  ...condition.shape,
  attack: points,
  defence: points,
  range: figure(0, MOST_RANGE).default(ARMS_LENGTH),
  power: figure(0, FULL_HEALTH).default(1),
});

type WrittenSquad = z.infer<typeof writtenSquad>;

function withRosterFigures(fields: Record<string, unknown>): unknown {
  const design = designNamed(fields.type);
  if (!design) return fields;
  return { name: design.name, class: design.class, ...squadDesignOf(design.type).statistics, ...fields };
}

/** The soldiers that are listed come first. What is written beside the type holds for every man who does not differ. */
function fillRanks(written: WrittenSquad, context: z.RefinementCtx): ScenarioSquad {
  const { soldiers, squad: listed, health, rank, morale, endurance, ...unit } = written;
  const size = soldiers ?? listed?.length ?? SQUAD_SIZE;
  const squad = Array.from({ length: size }, (_, place) => ({
    health: health ?? RECRUIT.health,
    rank: rank ?? RECRUIT.rank,
    morale: morale ?? RECRUIT.morale,
    endurance: endurance ?? RECRUIT.endurance,
    ...listed?.[place],
  }));
  const fault = (message: string): void => context.addIssue({ code: 'custom', path: ['squad'], message });
  if (listed && listed.length > size) fault(`lists ${listed.length} soldiers, but "soldiers" is ${size}`);
  if (!squad.some(isServing)) fault('has nobody in it who is alive and has not deserted');
  return { ...unit, squad };
}

export const squadSchema: z.ZodType<ScenarioSquad> = fieldsFrom(
  'a squad, like {"type": "hastati"}',
  Object.keys(writtenSquad.shape),
)
  .transform(withRosterFigures)
  .pipe(writtenSquad)
  .transform(fillRanks);

const NO_FIGURES = {
  meleeAttack: 0,
  missileAttack: 0,
  charge: 0,
  armour: 0,
  shield: 0,
  defenceSkill: 0,
  morale: 0,
  speed: 0,
};

export function musterSquad(written: ScenarioSquad): Omit<Combatant, 'id'> {
  const { type, name, attack, defence, range, power } = written;
  const design = designNamed(type);
  const movement = design ? squadDesignOf(design.type).statistics.movement : 1;
  const squad = written.squad.map((man, place) => ({ number: place + 1, ...man }));
  return {
    ...(design ? { type: design.type, ...statisticsOf(design) } : NO_FIGURES),
    name,
    class: written.class,
    ranged: range > ARMS_LENGTH,
    soldiers: squad.filter(isServing).length,
    abilities: [],
    veterans: { statistics: { attack, defence, range, power, movement }, advances: [], squad },
  };
}

export function describeSquad(unit: Combatant): Omit<ScenarioSquad, 'count'> {
  const { statistics, squad } = musterOf(unit);
  const { attack, defence, range, power } = statistics;
  return {
    ...(unit.type !== undefined && { type: unit.type }),
    name: unit.name,
    class: unit.class,
    attack,
    defence,
    range,
    power,
    squad: squad.map(({ health, rank, morale, endurance }) => ({ health, rank, morale, endurance })),
  };
}
