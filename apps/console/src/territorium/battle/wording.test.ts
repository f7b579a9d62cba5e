import { prospectsOf } from './prospects';
import { tellRound } from './wording';

it.each([
  ['attack', 70, 31, 'invader', 'Red won the round, 70 to 31. Blue lost 1 unit.'],
  ['attack', 31, 70, 'defender', 'Blue won the round, 70 to 31. Red lost 1 unit.'],
  ['attack', 99, 99, 'defender', 'Blue won a tie at 99, as the defender. Red lost 1 unit.'],
  ['retreat', 70, 31, 'invader', 'Red got away, 70 to 31.'],
  ['retreat', 31, 70, 'defender', 'Red failed to get away, 31 to 70, and lost 1 unit.'],
  ['retreat', 40, 40, 'defender', 'Red failed to get away, on a tie at 40, and lost 1 unit.'],
])('tells of an order to %s, with %i against %i', (choice, attack, defence, winner, sentence) => {
  const numbers = { attack: { number: attack }, defence: { number: defence } };
  expect(tellRound({ invader: 'red', defender: 'blue', choice, winner, losses: 1, ...numbers })).toBe(
    sentence,
  );
});

it.each([
  [0.625, ['63%', '37%']],
  [1, ['>99%', '<1%']],
])('gives a chance of %d as %j', (conquest, chances) => {
  expect(prospectsOf(conquest, {}, {}).map(({ chance }) => chance)).toEqual(chances);
});
