import { race } from '@annales/engine/testing';
import { computerToPlay } from './seated-game';

const seats = [
  { side: 'hare', userId: 'ann', computer: null },
  { side: 'fox', userId: null, computer: 'roller' },
];
const gameWith = (rules) => ({
  stream: { id: 'game', rules, secret: '' },
  hostId: 'ann',
  options: {},
  seats,
});
const after = (moves) => ({ sides: ['hare', 'fox'], moves, scores: { hare: 0, fox: 0 }, finish: 9 });

it('has a computer play on its own turn only', () => {
  expect(computerToPlay(gameWith(race), after(0))).toBeUndefined();
  expect(computerToPlay(gameWith(race), after(1))).toEqual({ side: 'fox', player: 'roller' });
});

it('rests the computers once no human is in play', () => {
  expect(computerToPlay(gameWith({ ...race, inPlay: () => ['fox'] }), after(1))).toBeUndefined();
});
