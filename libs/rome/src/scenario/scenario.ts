import { type Checked, pass, refuse } from '@annales/engine';
import { z } from 'zod';
import type { Army, Battle, Combatant } from '../battle/battle';
import { statisticsOf } from '../content/unit-type';
import { type Scenario, type ScenarioArmy, type ScenarioUnit, scenarioSchema } from './schema';

/** Refuses with the path of the first faulty field, such as `attacker.units[0].type`. */
export function readScenario(json: unknown): Checked<Scenario> {
  const read = scenarioSchema.safeParse(json);
  if (read.success) return pass(read.data);
  const [fault] = read.error.issues;
  const path = z.core.toDotPath(fault?.path ?? []) || 'the scenario';
  return refuse('bad-scenario', `${path}: ${fault?.message ?? 'cannot be read'}.`);
}

export function battleOf({ resolver, attacker, defender }: Scenario): Battle {
  return { resolver, attacker: musterArmy(attacker, 'a'), defender: musterArmy(defender, 'd') };
}

function musterArmy({ units, lostEagles, veryHighTax }: ScenarioArmy, idPrefix: string): Army {
  const combatants = units
    .flatMap((unit) => Array<ScenarioUnit>(unit.count).fill(unit))
    .map((unit, index) => ({ id: `${idPrefix}${index + 1}`, ...describe(unit) }));
  return { lostEagles, veryHighTax, units: combatants };
}

/** The same battle, unit for unit, in a form that can be edited and shared. */
export function scenarioOf({ resolver, attacker, defender }: Battle): Scenario {
  return { resolver, attacker: listArmy(attacker), defender: listArmy(defender) };
}

function listArmy({ units, lostEagles, veryHighTax }: Army): ScenarioArmy {
  const runs: { unit: Omit<Combatant, 'id'>; count: number }[] = [];
  for (const unit of units.map(describe)) {
    const run = runs.at(-1);
    if (run && JSON.stringify(run.unit) === JSON.stringify(unit)) run.count++;
    else runs.push({ unit, count: 1 });
  }
  return { units: runs.map(({ unit, count }) => ({ ...unit, count })), lostEagles, veryHighTax };
}

function describe(unit: Omit<Combatant, 'id'>): Omit<Combatant, 'id'> {
  return { ...(unit.type !== undefined && { type: unit.type }), ...statisticsOf(unit) };
}
