import { chanceOf } from './chance';

it.each([
  [0, '<1%'],
  [19, '<1%'],
  [20, '1%'],
  [1010, '51%'],
  [1980, '99%'],
  [1981, '>99%'],
  [2000, '>99%'],
])('gives %i wins in 2,000 as %s', (attackerWins, chance) => {
  expect(chanceOf({ runs: 2000, attackerWins }, 'attacker')).toBe(chance);
});
