import { STANDARD_BOARD } from '@annales/diplomacy';
import { capturesToldTo } from './captures';

const CAPTURES = [
  { centre: 'MAR', power: 'italy', from: 'france' },
  { centre: 'POR', power: 'france' },
  { centre: 'SPA', power: 'france' },
];

it.each([
  ['france', ['You took Portugal and Spain.', 'You lost Marseilles to Italy.']],
  ['russia', []],
  [undefined, ['France took Portugal and Spain.', 'Italy took Marseilles.']],
])('tells the year’s captures to %s', (reader, told) => {
  expect(capturesToldTo(reader, STANDARD_BOARD, CAPTURES)).toEqual(told);
});
