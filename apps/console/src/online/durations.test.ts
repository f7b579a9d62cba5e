import { spanOf, timeLeft } from './durations';

it.each([
  [60, '1 minute'],
  [90, '90 seconds'],
  [5_400, '90 minutes'],
  [43_200, '12 hours'],
  [1_209_600, '14 days'],
])('calls a clock of %i seconds "%s"', (seconds, words) => {
  expect(spanOf(seconds)).toBe(words);
});

it.each([
  [-3, '0:00'],
  [0.2, '0:01'],
  [59.5, '1:00'],
  [3_599, '59:59'],
  [3_660, '1 h 1 min'],
  [90_000, '1 d 1 h'],
])('counts %d seconds down as "%s"', (seconds, words) => {
  expect(timeLeft(seconds)).toBe(words);
});
