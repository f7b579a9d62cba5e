import { boutOf, winsContest } from './contest';
import type { BattleResult } from './report';
import { tallyOf, winRate } from './series';

function result(winner: BattleResult['winner'], more: Partial<BattleResult> = {}): BattleResult {
  const pair = { red: 10, blue: 10 };
  return {
    seed: '',
    winner,
    reason: 'wiped-out',
    rounds: 1,
    survivors: pair,
    violations: [],
    turns: pair,
    steps: pair,
    ...more,
  };
}

it('adds up wins, draws and each team’s violations', () => {
  const idle = (team, count) => ({ team, rule: 'idle', count });
  const results = [
    result('red', { violations: [idle('blue', 2)] }),
    result('red', { violations: [idle('red', 1), idle('blue', 3)] }),
    result(null),
  ];
  expect(tallyOf(results)).toEqual({
    battles: 3,
    redWins: 2,
    blueWins: 0,
    draws: 1,
    violations: [idle('blue', 5), idle('red', 1)],
  });
});

it.each([
  [50, 100, 0.4038, 0.5962],
  [100, 100, 0.963, 1],
  [0, 10, 0, 0.2775],
])('gives %i wins in %i the Wilson interval %f to %f', (wins, battles, low, high) => {
  expect(winRate(wins, battles)).toMatchObject({
    low: expect.closeTo(low, 3),
    high: expect.closeTo(high, 3),
  });
});

it('counts a bout from the side of the entry, which is red and blue by turns', () => {
  const results = [
    result('red', { steps: { red: 300, blue: 100 } }),
    result('blue', { steps: { red: 100, blue: 500 } }),
    result('blue', { steps: { red: 100, blue: 100 } }),
    result(null, { steps: { red: 100, blue: 300 } }),
  ];
  expect(boutOf(results)).toMatchObject({
    wins: 2,
    losses: 1,
    draws: 1,
    stepsPerTurn: 30,
    rivalStepsPerTurn: 10,
  });
});

it.each([
  [11, 9, 0, 200, true],
  [10, 0, 10, 100, false],
  [20, 0, 0, 201, false],
])(
  'judges %i wins, %i losses and %i draws at %i steps to Smart’s 100: %p',
  (wins, losses, draws, stepsPerTurn, verdict) => {
    expect(winsContest({ wins, losses, draws, stepsPerTurn, rivalStepsPerTurn: 100 })).toBe(verdict);
  },
);
