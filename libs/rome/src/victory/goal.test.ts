import { BASIC_GOALS, basicGoalsIn, GOALS, goalTitle, isMetBy } from './goal';
import { readGoal } from './read-goal';

const EXAMPLE = {
  goal: 'AND',
  subgoals: [{ goal: 'TREASURY' }, { goal: 'OR', subgoals: [{ goal: 'CONQUEST' }, { goal: 'WEALTH' }] }],
};
const SUBSETS = Array.from({ length: 8 }, (_, bits) =>
  BASIC_GOALS.filter((_goal, index) => bits & (1 << index)),
);

describe('goals', () => {
  it('are 3 singles, 6 pairs and 8 of all three, no two of which mean the same', () => {
    const ofSize = (size) => GOALS.filter((goal) => new Set(basicGoalsIn(goal)).size === size).length;
    expect([1, 2, 3].map(ofSize)).toEqual([3, 6, 8]);
    const truthTables = GOALS.map((goal) => SUBSETS.map((met) => isMetBy(goal, met)).join());
    expect(new Set(truthTables).size).toBe(17);
  });

  it('include five that gold alone can meet', () => {
    expect(GOALS.filter((goal) => isMetBy(goal, ['TREASURY']))).toHaveLength(5);
  });

  it('nest: treasury with either conquest or wealth', () => {
    expect(goalTitle(EXAMPLE)).toBe('Treasury and (Conquest or Wealth)');
    expect(SUBSETS.filter((met) => isMetBy(EXAMPLE, met))).toEqual([
      ['CONQUEST', 'TREASURY'],
      ['TREASURY', 'WEALTH'],
      ['CONQUEST', 'TREASURY', 'WEALTH'],
    ]);
  });
});

describe('reading a goal', () => {
  it('takes a name in any case, a tree, or a tree as text', () => {
    expect(readGoal(' wealth').value).toEqual({ goal: 'WEALTH' });
    expect(readGoal(JSON.stringify(EXAMPLE)).value).toEqual(EXAMPLE);
    expect(GOALS.map((goal) => readGoal(goal).value)).toEqual(GOALS);
  });

  it.each([
    ['GLORY', 'There is no goal "GLORY"'],
    ['{"goal":', 'not valid JSON'],
    [7, 'goal must be a goal'],
    [{ goal: 'AND' }, 'at least two subgoals'],
    [{ goal: 'WEALTH', subgoals: [] }, 'takes no subgoals'],
    [{ goal: 'OR', subgoals: [{ goal: 'WEALTH' }, null] }, 'goal.subgoals[1] must be a goal'],
    [{ goal: 'OR', subgoals: [{ goal: 'WEALTH' }, { goal: 'WEALTH' }] }, 'WEALTH twice'],
    [{ goal: 'OR', subgoals: [EXAMPLE, EXAMPLE] }, 'nested too deeply'],
  ])('refuses %j', (goal, cause) => {
    expect(readGoal(goal).detail).toContain(cause);
  });
});
