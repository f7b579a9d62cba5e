import { type Checked, pass, refuse, unknownOption } from '@annales/engine';
import { RESOLVER_NAMES, type ResolverName } from '../battle/battle';
import type { Goal } from '../victory/goal';
import { readGoal } from '../victory/read-goal';

export const START_NAMES = ['historical', 'dealt'] as const;
export type StartName = (typeof START_NAMES)[number];

const DRAWN = 'drawn';
const OPTION_NAMES = ['start', 'resolver', 'goal'];

export interface RomeOptions {
  readonly start: StartName;
  readonly resolver: ResolverName;
  readonly goal: Goal | typeof DRAWN;
}

export function readOptions(chosen: Readonly<Record<string, unknown>>, seats: number): Checked<RomeOptions> {
  const unknown = unknownOption(chosen, OPTION_NAMES);
  if (unknown) return unknown;
  const start = readChoice('start', chosen.start, START_NAMES);
  if (!start.ok) return start;
  const resolver = readChoice('resolver', chosen.resolver, RESOLVER_NAMES);
  if (!resolver.ok) return resolver;
  const goal = readChoice('goal', chosen.goal, [DRAWN]).ok
    ? pass<typeof DRAWN>(DRAWN)
    : readGoal(chosen.goal);
  if (!goal.ok) return goal;
  if (start.value === 'dealt' && seats < 2) {
    return refuse('wrong-seat-count', 'A dealt start needs at least two factions to deal the map between.');
  }
  return pass({ start: start.value, resolver: resolver.value, goal: goal.value });
}

/** The first choice is the default. */
function readChoice<Choice extends string>(
  option: string,
  chosen: unknown,
  choices: readonly Choice[],
): Checked<Choice> {
  const wanted = typeof chosen === 'string' ? chosen.trim().toLowerCase() : (chosen ?? choices[0]);
  const choice = choices.find((candidate) => candidate === wanted);
  if (choice !== undefined) return pass(choice);
  return refuse(
    'bad-option',
    `There is no ${option} ${JSON.stringify(chosen)}. Choose from: ${choices.join(', ')}.`,
  );
}
