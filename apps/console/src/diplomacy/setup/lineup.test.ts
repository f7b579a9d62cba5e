import { BOARDS } from '@annales/diplomacy';
import { resized, seatsOf } from './lineup';

it('keeps the players through a change of map, and fills new seats like the last', () => {
  const three = { powers: 'dealt', players: ['me', 'open', 'easy'] } as const;
  expect(resized(three, BOARDS.india).players).toEqual([
    'me',
    'open',
    'easy',
    'easy',
    'easy',
    'easy',
    'easy',
  ]);
  expect(resized(three, BOARDS.aegean, 2).players).toEqual(['me', 'open', 'nobody']);
});

it('gives no seat to a power that nobody plays', () => {
  expect(seatsOf({ powers: 'chosen', players: ['me', 'nobody', 'easy'] }, BOARDS.aegean)).toEqual([
    { player: 'me', side: 'athens' },
    { player: 'easy', side: 'persia' },
  ]);
});
