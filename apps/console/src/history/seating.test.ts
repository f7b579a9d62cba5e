import { suggestedSeating } from './seating';

const players = (...seats) => suggestedSeating(seats, 'normal').map(({ player }) => player);

it('keeps my seat and each computer’s, and puts a computer in another person’s', () => {
  expect(
    players(
      { kind: 'computer', name: 'hard' },
      { kind: 'human', mine: true },
      { kind: 'human', name: 'Livia' },
    ),
  ).toEqual(['hard', 'me', 'normal']);
});

it('gives me the side to play where I have no seat, since the first may have fallen', () => {
  const seats = ['red', 'blue'].map((side) => ({ side, kind: 'open', name: null }));
  expect(suggestedSeating(seats, 'normal', { waitingOn: ['blue'] })).toEqual([
    { side: 'red', player: 'normal' },
    { side: 'blue', player: 'me' },
  ]);
});
