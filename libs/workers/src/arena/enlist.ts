import { type Army, builtInArmy, type BuiltInMind, type Fighter, type Team, tellFault } from '@annales/arena';
import { SOLDIER_SOURCES } from '@annales/arena/editor';
import { type Checked, pass, refuse } from '@annales/engine';
import type { Patience } from './sandbox/patience';
import { Sandbox } from './sandbox/sandbox';

/** An army, and what will run its code. */
export interface Enlisted {
  readonly army: Army;
  readonly runner: Sandbox | BuiltInMind;
}

export async function enlist(
  team: Team,
  fighter: Fighter,
  countsSteps: boolean,
  patience: Patience,
): Promise<Checked<Enlisted>> {
  const isBuiltIn = typeof fighter === 'string';
  if (isBuiltIn && !countsSteps) return pass({ army: builtInArmy(fighter), runner: fighter });
  const runner = await Sandbox.open(patience);
  const check = runner.load(isBuiltIn ? SOLDIER_SOURCES[fighter] : fighter.source);
  if (!check.ok)
    return refuse('bad-soldier', `The ${team} soldier: ${check.faults.map(tellFault).join(' ')}`);
  return pass({ army: { mind: isBuiltIn ? fighter : 'custom', attributes: check.attributes }, runner });
}
