import { listOf } from '@annales/engine/text';
import { z } from 'zod';
import { RESOLVER_NAMES, type ResolverName } from '../battle/battle';
import { SCENARIO_LIMITS, whole, yesOrNo } from './figures';
import { expecting, fieldsFrom, nameFrom } from './names';
import { type ScenarioSquad, squadSchema } from './squads';
import { type ScenarioUnit, unitSchema } from './units';

export interface ScenarioArmy<Unit = ScenarioUnit> {
  readonly units: readonly Unit[];
  readonly lostEagles: number;
  readonly veryHighTax: boolean;
}

interface ScenarioOf<Resolver, Unit> {
  readonly resolver: Resolver;
  readonly attacker: ScenarioArmy<Unit>;
  readonly defender: ScenarioArmy<Unit>;
}

export type UnitScenario = ScenarioOf<Exclude<ResolverName, 'veterans'>, ScenarioUnit>;
export type SquadScenario = ScenarioOf<'veterans', ScenarioSquad>;

/** A scenario once it has been read: every default and every figure from the roster is filled in. */
export type Scenario = UnitScenario | SquadScenario;

const TOO_MANY = `holds more than the limit of ${SCENARIO_LIMITS.unitsASide} units a side`;

const UNIT_LIST = z
  .array(z.unknown(), expecting('a list of units'))
  .min(1, 'is empty; an army needs at least one unit')
  .max(SCENARIO_LIMITS.unitsASide, TOO_MANY);

function countUnits(units: readonly { readonly count: number }[]): number {
  return units.reduce((total, { count }) => total + count, 0);
}

function armyOf<Unit extends { readonly count: number }>(
  unit: z.ZodType<Unit>,
): z.ZodType<ScenarioArmy<Unit>> {
  const writtenArmy = z.object({
    units: listOf(unit, UNIT_LIST).refine(
      (units) => countUnits(units) <= SCENARIO_LIMITS.unitsASide,
      TOO_MANY,
    ),
    lostEagles: whole(0, SCENARIO_LIMITS.lostEagles).default(0),
    veryHighTax: yesOrNo.default(false),
  });
  return fieldsFrom('an army, like {"units": […]}', Object.keys(writtenArmy.shape)).pipe(writtenArmy);
}

const ofUnits = armyOf(unitSchema);
const ofSquads = armyOf(squadSchema);

/** The resolver is read first, since it says what a unit is made of. */
export const scenarioSchema: z.ZodType<Scenario> = fieldsFrom('an object with an attacker and a defender', [
  'resolver',
  'attacker',
  'defender',
])
  .pipe(z.looseObject({ resolver: nameFrom('resolver', RESOLVER_NAMES).default(RESOLVER_NAMES[0]) }))
  .transform((fields): unknown => fields)
  .pipe(
    z.discriminatedUnion('resolver', [
      z.object({
        resolver: z.enum(RESOLVER_NAMES).exclude(['veterans']),
        attacker: ofUnits,
        defender: ofUnits,
      }),
      z.object({ resolver: z.literal('veterans'), attacker: ofSquads, defender: ofSquads }),
    ]),
  );
