import { withoutUndone } from './undone';

const order = (version: number) => ({ version, type: 'TaxSet', data: {} });
const undo = (version: number, to: number) => ({ version, type: 'Rewound', data: { to } });

it.each([
  ['an order of two events', [order(1), order(2), order(3), undo(4, 1), order(5)], [1, 5]],
  ['two orders in a row', [order(1), order(2), order(3), undo(4, 2), undo(5, 1)], [1]],
  ['an order given after an undo', [order(1), order(2), undo(3, 1), order(4), undo(5, 3)], [1]],
  ['an order from before the events that were read', [order(7), undo(8, 5), order(9)], [9]],
])('leaves out %s', (_, events, standing) => {
  expect(withoutUndone(events).map(({ version }) => version)).toEqual(standing);
});
