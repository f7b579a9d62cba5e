import { type Checked, pass, refuse } from '@annales/engine';
import { z } from 'zod';
import type { Army, Battle, BattleSide, Combatant } from '../battle/battle';
import { type Scenario, type ScenarioArmy, scenarioSchema } from './schema';
import { describeSquad, musterSquad } from './squads';
import { describeUnit } from './units';

const ID_PREFIXES: Readonly<Record<BattleSide, string>> = { attacker: 'a', defender: 'd' };

/** Refuses with the path of the first faulty field, such as `attacker.units[0].type`. */
export function readScenario(json: unknown): Checked<Scenario> {
  const read = scenarioSchema.safeParse(json);
  if (read.success) return pass(read.data);
  const [fault] = read.error.issues;
  const path = z.core.toDotPath(fault?.path ?? []) || 'the scenario';
  return refuse('bad-scenario', `${path}: ${fault?.message ?? 'cannot be read'}.`);
}

export function battleOf(scenario: Scenario): Battle {
  const armyOf = (side: BattleSide): Army =>
    scenario.resolver === 'veterans'
      ? musterArmy(scenario[side], ID_PREFIXES[side], musterSquad)
      : musterArmy(scenario[side], ID_PREFIXES[side], describeUnit);
  return { resolver: scenario.resolver, attacker: armyOf('attacker'), defender: armyOf('defender') };
}

function musterArmy<Unit extends { readonly count: number }>(
  { units, lostEagles, veryHighTax }: ScenarioArmy<Unit>,
  idPrefix: string,
  muster: (unit: Unit) => Omit<Combatant, 'id'>,
): Army {
  const combatants = units
    .flatMap((unit) => Array<Unit>(unit.count).fill(unit))
    .map((unit, index) => ({ id: `${idPrefix}${index + 1}`, ...muster(unit) }));
  return { lostEagles, veryHighTax, units: combatants };
}

/** The same battle, unit for unit, in a form that can be edited and shared. */
export function scenarioOf({ resolver, attacker, defender }: Battle): Scenario {
  return resolver === 'veterans'
    ? { resolver, attacker: listArmy(attacker, describeSquad), defender: listArmy(defender, describeSquad) }
    : { resolver, attacker: listArmy(attacker, describeUnit), defender: listArmy(defender, describeUnit) };
}

function listArmy<Unit>(
  { units, lostEagles, veryHighTax }: Army,
  describe: (unit: Combatant) => Unit,
): ScenarioArmy<Unit & { readonly count: number }> {
  const runs: { unit: Unit; count: number }[] = [];
  for (const unit of units.map(describe)) {
    const run = runs.at(-1);
    if (run && JSON.stringify(run.unit) === JSON.stringify(unit)) run.count++;
    else runs.push({ unit, count: 1 });
  }
  return { units: runs.map(({ unit, count }) => ({ ...unit, count })), lostEagles, veryHighTax };
}
