export const BASIC_GOALS = ['CONQUEST', 'TREASURY', 'WEALTH'] as const;
export type BasicGoal = (typeof BASIC_GOALS)[number];

export const CONNECTIVES = ['AND', 'OR'] as const;
type Connective = (typeof CONNECTIVES)[number];

export type Goal =
  { readonly goal: BasicGoal } | { readonly goal: Connective; readonly subgoals: readonly Goal[] };

const SINGLES: readonly Goal[] = BASIC_GOALS.map((goal) => ({ goal }));

function allBut(single: Goal): Goal[] {
  return SINGLES.filter((other) => other !== single);
}

function joinedBy(outer: Connective, inner: Connective): Goal[] {
  return [
    ...SINGLES.toReversed().map((single) => ({ goal: outer, subgoals: allBut(single) })),
    { goal: outer, subgoals: SINGLES },
    ...SINGLES.map((single) => ({
      goal: outer,
      subgoals: [single, { goal: inner, subgoals: allBut(single) }],
    })),
  ];
}

/** The 17 goals that differ in meaning and name no basic goal twice. */
export const GOALS: readonly Goal[] = [...SINGLES, ...joinedBy('OR', 'AND'), ...joinedBy('AND', 'OR')];

/** From 0 to 1: an AND is as far on as its last part, and an OR as its first. */
export function progressOf(goal: Goal, progressOfBasic: (basic: BasicGoal) => number): number {
  if (!('subgoals' in goal)) return progressOfBasic(goal.goal);
  const parts = goal.subgoals.map((subgoal) => progressOf(subgoal, progressOfBasic));
  return goal.goal === 'AND' ? Math.min(...parts) : Math.max(...parts);
}

export function isMetBy(goal: Goal, met: readonly BasicGoal[]): boolean {
  return progressOf(goal, (basic) => (met.includes(basic) ? 1 : 0)) === 1;
}

export function basicGoalsIn(goal: Goal): BasicGoal[] {
  return 'subgoals' in goal ? goal.subgoals.flatMap(basicGoalsIn) : [goal.goal];
}

const TITLES: Readonly<Record<BasicGoal, string>> = {
  CONQUEST: 'Conquest',
  TREASURY: 'Treasury',
  WEALTH: 'Wealth',
};

/** Such as "Treasury and (Conquest or Wealth)". */
export function goalTitle(goal: Goal): string {
  if (!('subgoals' in goal)) return TITLES[goal.goal];
  const parts = goal.subgoals.map((part) => ('subgoals' in part ? `(${goalTitle(part)})` : goalTitle(part)));
  return parts.join(` ${goal.goal.toLowerCase()} `);
}
