import { passages } from '../testing/passages';
import { marksOf, spaced } from './marks';

it('marks where each turn opens and each battle falls', () => {
  const marks = marksOf(
    passages({}, { mark: 'battle' }, { turn: 2 }, { turn: 2, mark: 'handover' }, { turn: 3 }),
  );
  expect(marks.turns.map(({ share }) => share)).toEqual([0, 0.5, 1]);
  expect(marks.battles).toEqual([{ turn: 1, share: 0.25 }]);
});

it('thins out marks that would touch', () => {
  const marks = [0, 0.1, 0.2, 0.3, 0.9].map((share) => ({ turn: 1, share }));
  expect(spaced(marks, 0.25).map(({ share }) => share)).toEqual([0, 0.3, 0.9]);
});
