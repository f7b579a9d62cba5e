import fc from 'fast-check';
import { ratingChanges } from './elo';

const changesOf = (ratings: number[], scorers: number[]) =>
  ratingChanges(ratings.map((rating, place) => ({ rating, scores: scorers.includes(place) })));

// A change is 32 × (share taken − share expected). Strength is 10 to the power of rating ÷ 400.
it.each([
  // 32 × (1 − 1/2) = 16
  ['a win between equals', [1500, 1500], [0], [16, -16]],
  // Strengths 10 : 1, so 32 × (1 − 10/11) = 2.9
  ['a win for the favourite', [1900, 1500], [0], [3, -3]],
  // 32 × (1 − 1/11) = 29.1
  ['an upset', [1900, 1500], [1], [-29, 29]],
  // 32 × (1/2 − 10/11) = −13.1
  ['a draw between unequals', [1900, 1500], [0, 1], [-13, 13]],
  // 32 × (1/2 − 1/4) = 8, and 32 × (0 − 1/4) = −8
  ['a draw that two of four share', [1500, 1500, 1500, 1500], [1, 3], [-8, 8, -8, 8]],
  // Strengths 100 : 10 : 1, so −28.83, 29.12 and −0.29. Rounded down they sum to −1, which the remainder 0.71 takes.
  ['a win among three unequals', [2300, 1900, 1500], [1], [-29, 29, 0]],
  // 32 × (1/7 − 1/7) = 0
  ['a draw that all seven share', Array(7).fill(1500), [0, 1, 2, 3, 4, 5, 6], Array(7).fill(0)],
  // 32 × 4/5 = 25.6, and −6.4 four times. Rounded down they sum to −3, which goes to the first three.
  ['a win among five equals', Array(5).fill(1500), [0], [26, -6, -6, -7, -7]],
  ['a game that everybody left', [1900, 1500], [], [0, 0]],
])('rates %s', (_name, ratings, scorers, changes) => {
  expect(changesOf(ratings, scorers)).toEqual(changes);
});

it('moves whole points that sum to zero, never to a loser, and never from a sole winner', () => {
  const contender = fc.record({ rating: fc.integer({ min: -500, max: 4000 }), scores: fc.boolean() });
  const property = fc.property(fc.array(contender, { minLength: 2, maxLength: 16 }), (field) => {
    const changes = ratingChanges(field);
    const won = changes.filter((_, place) => field[place].scores);
    expect(changes.every(Number.isInteger)).toBe(true);
    expect(changes.reduce((sum, change) => sum + change)).toBe(0);
    expect(changes.filter((change, place) => !field[place].scores && change > 0)).toEqual([]);
    if (won.length === 1) expect(won[0]).toBeGreaterThanOrEqual(0);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
