import { chanceOf, possibleResultsOf, RESULTS } from './chance';

const oddsOf = (attackerWins, draws) => ({
  runs: 2000,
  attackerWins,
  draws,
  defenderWins: 2000 - attackerWins - draws,
});

it.each([
  [0, '<1%'],
  [19, '<1%'],
  [20, '1%'],
  [1010, '51%'],
  [1980, '99%'],
  [1981, '>99%'],
  [2000, '>99%'],
])('gives %i wins in 2,000 as %s', (attackerWins, chance) => {
  expect(chanceOf(oddsOf(attackerWins, 0), 'attacker')).toBe(chance);
});

it.each([
  ['50.5, 0 and 49.5', oddsOf(1010, 0), ['51%', '<1%', '49%']],
  ['60.7, 10.7 and 28.6', oddsOf(1214, 214), ['61%', '11%', '28%']],
  ['33.3, 33.3 and 33.4', oddsOf(666, 666), ['33%', '33%', '34%']],
])('rounds %s so that they come to 100', (_, odds, chances) => {
  expect(RESULTS.map((result) => chanceOf(odds, result))).toEqual(chances);
});

it('claims no more than 20 runs can show', () => {
  const odds = { runs: 20, attackerWins: 20, draws: 0, defenderWins: 0 };
  expect(RESULTS.map((result) => chanceOf(odds, result))).toEqual(['>95%', '<5%', '<5%']);
});

it('offers a draw only where the resolver can give one', () => {
  expect(possibleResultsOf({ resolver: 'basic' })).toContain('draw');
  expect(possibleResultsOf({ resolver: 'quick' })).toEqual(['attacker', 'defender']);
});
