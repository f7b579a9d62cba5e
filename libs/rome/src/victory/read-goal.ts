import { type Checked, pass, type Refusal, refuse } from '@annales/engine';
import { BASIC_GOALS, basicGoalsIn, CONNECTIVES, type Goal } from './goal';

/** Three basic goals, each used once, nest no deeper than this. */
const MOST_LEVELS = 3;

/** Reads a basic goal's name, a goal tree, or such a tree as JSON text. */
export function readGoal(chosen: unknown): Checked<Goal> {
  const tree = typeof chosen === 'string' ? treeFromText(chosen) : pass(chosen);
  if (!tree.ok) return tree;
  const goal = readTree(tree.value, 'goal', 1);
  if (!goal.ok) return goal;
  const repeated = basicGoalsIn(goal.value).find((basic, index, all) => all.indexOf(basic) !== index);
  return repeated ? badGoal(`The goal names ${repeated} twice; each basic goal may appear once.`) : goal;
}

function treeFromText(text: string): Checked<unknown> {
  if (!text.trimStart().startsWith('{')) return pass({ goal: text });
  try {
    return pass<unknown>(JSON.parse(text));
  } catch {
    return badGoal(
      'The goal is not valid JSON. Write it like {"goal":"OR","subgoals":[{"goal":"WEALTH"},…]}.',
    );
  }
}

function readTree(tree: unknown, path: string, level: number): Checked<Goal> {
  if (typeof tree !== 'object' || tree === null || !('goal' in tree) || typeof tree.goal !== 'string') {
    return badGoal(`${path} must be a goal, like {"goal":"TREASURY"}.`);
  }
  const name = tree.goal.trim().toUpperCase();
  const basic = BASIC_GOALS.find((candidate) => candidate === name);
  if (basic)
    return 'subgoals' in tree ? badGoal(`${path}: ${basic} takes no subgoals.`) : pass({ goal: basic });

  const connective = CONNECTIVES.find((candidate) => candidate === name);
  if (!connective) {
    return badGoal(
      `There is no goal "${tree.goal}". Choose ${BASIC_GOALS.join(', ')}, or an AND or OR of them.`,
    );
  }
  if (level === MOST_LEVELS) return badGoal(`${path} is nested too deeply for three basic goals.`);
  if (!('subgoals' in tree) || !Array.isArray(tree.subgoals) || tree.subgoals.length < 2) {
    return badGoal(`${path}: ${connective} needs a list of at least two subgoals.`);
  }
  const subgoals: Goal[] = [];
  for (const [index, part] of tree.subgoals.entries()) {
    const subgoal = readTree(part, `${path}.subgoals[${index}]`, level + 1);
    if (!subgoal.ok) return subgoal;
    subgoals.push(subgoal.value);
  }
  return pass({ goal: connective, subgoals });
}

function badGoal(detail: string): Refusal {
  return refuse('bad-option', detail);
}
