import { passages } from '../testing/passages';
import { pageOf, reasonFor } from './reasons';

it('puts a reason under the first sentence of its order, and none under the next side’s turn', () => {
  const all = passages({}, {}, {}, { mark: 'handover' });
  const reasons = [
    { version: 10, reason: 'Gold is short.' },
    { version: 11, reason: 'It is weakly held.' },
    { version: 31, reason: 'Nothing is left to do.' },
  ];
  expect(all.map((passage) => reasonFor(all, passage, reasons)?.reason)).toEqual([
    'Gold is short.',
    'It is weakly held.',
    undefined,
    undefined,
  ]);
});

it('fetches reasons in pages that leave no version out', () => {
  const all = passages(...Array(150).fill({}));
  expect(pageOf(all, all[99])).toEqual({ after: 0, through: 1000 });
  expect(pageOf(all, all[100])).toEqual({ after: 1000, through: 1500 });
});
