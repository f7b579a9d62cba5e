import { race } from '@annales/engine/testing';
import { computerToPlay, hasHumanInPlay } from './seated-game';

const seats = [
  { side: 'hare', userId: 'ann', computer: null },
  { side: 'fox', userId: null, computer: 'roller' },
];
const gameWith = (rules) => ({
  stream: { id: 'game', rules, secret: '' },
  hostId: 'ann',
  options: {},
  seats,
  underWay: true,
});
const after = (moves) => ({ sides: ['hare', 'fox'], moves, scores: { hare: 0, fox: 0 }, finish: 9 });

it('has a computer play on its own turn only', () => {
  expect(computerToPlay(gameWith(race), after(0))).toBeUndefined();
  expect(computerToPlay(gameWith(race), after(1))).toEqual({ side: 'fox', player: 'roller' });
});

it('rests the computers until the game is under way', () => {
  expect(computerToPlay({ ...gameWith(race), underWay: false }, after(1))).toBeUndefined();
});

it('counts no human who is out of the game', () => {
  expect(hasHumanInPlay(gameWith(race), after(1))).toBe(true);
  expect(hasHumanInPlay(gameWith({ ...race, inPlay: () => ['fox'] }), after(1))).toBe(false);
});
