import { MOST_ENGAGEMENTS } from '@annales/rome';
import { battleOf, readScenario } from '@annales/rome/scenario';
import { affordableRuns, FEWEST_GRID_RUNS, FEWEST_RUNS } from './runs';

/** Blows of no Power hurt nobody, so each pair of soldiers duels until it is spent: 10 to 20 times. */
function sparring(count) {
  const army = { units: [{ attack: 1, defence: 1, power: 0, count }] };
  return battleOf(readScenario({ resolver: 'veterans', attacker: army, defender: army }).value);
}

it('gives every run that is wanted while the budget allows', () => {
  expect(affordableRuns(sparring(1), 2000, 2000 * 200)).toBe(2000);
});

it('gives bigger armies fewer runs, in whole hundreds', () => {
  const runs = affordableRuns(sparring(10), 2000, 1_000_000);
  expect(runs).toBeGreaterThanOrEqual(500);
  expect(runs).toBeLessThanOrEqual(1000);
  expect(runs % 100).toBe(0);
});

it('never gives too few to speak of per cents, nor more than are wanted', () => {
  expect(affordableRuns(sparring(10), 2000, 1)).toBe(FEWEST_RUNS);
  expect(affordableRuns(sparring(10), 1, 1)).toBe(1);
});

it('takes no runs from the longest of basic battles', () => {
  const army = { units: [{ type: 'hastati', count: 500 }] };
  const battle = battleOf(readScenario({ attacker: army, defender: army }).value);
  expect(affordableRuns(battle, 2000, 2000 * MOST_ENGAGEMENTS)).toBe(2000);
});

describe('on the grid', () => {
  function runsFor(count) {
    const army = { units: [{ type: 'hastati', count }] };
    const battle = battleOf(readScenario({ resolver: 'tactical', attacker: army, defender: army }).value);
    return affordableRuns(battle, 2000, 600_000);
  }

  it('counts every figure’s turn, and so goes below a hundred runs, in tens', () => {
    expect(runsFor(1)).toBeGreaterThan(FEWEST_RUNS);
    expect(runsFor(10)).toBeLessThan(FEWEST_RUNS);
    expect(runsFor(10) % 10).toBe(0);
  });

  it('still gives the greatest armies a few', () => {
    expect(runsFor(200)).toBe(FEWEST_GRID_RUNS);
  });
});
