import { entriesOf } from './entries';
import { newsOf } from './news';
import { changed, home, logOf, lossOfAsh, seen, turnOf, uncovered, WAR } from './testing/logs';

const FIRST_ROUND = [
  home('red', 'ash'),
  turnOf('red', 1),
  uncovered(seen('birch', 'blue', 9), seen('elm', null)),
  turnOf('blue', 1),
  changed(seen('elm', 'blue', 3)),
  ...lossOfAsh(),
  turnOf('green', 1),
  ['SideEliminated', { side: 'green' }],
  turnOf('red', 2),
  ['UnitsTrained', { side: 'red', levies: [{ territory: 'cedar', units: 2 }] }],
];

const newsAfter = (...events) => newsOf(entriesOf(logOf(...FIRST_ROUND, ...events), WAR), 'red');

it('gives what happened since the side’s last turn, most pressing first', () => {
  expect(newsAfter().map(({ kind }) => kind)).toEqual(['fall', 'loss', 'advance', 'levy']);
});

it('points from a lost territory to the event that began its battle', () => {
  expect(newsAfter().find(({ kind }) => kind === 'loss').battle).toBe(6);
});

it('does not grow with what the side then does and finds for itself', () => {
  const march = ['UnitsMoved', { side: 'red', from: 'cedar', to: 'elm', units: 1 }];
  expect(newsAfter(march, uncovered(seen('birch', 'blue', 4)))).toEqual(newsAfter());
});

it('starts afresh once the side has ended its turn', () => {
  expect(newsAfter(turnOf('blue', 2), changed(seen('elm', 'blue', 3, { fortified: true })))).toEqual([
    { kind: 'fortified', side: 'blue', sentence: 'Blue fortified Elm.' },
  ]);
});
