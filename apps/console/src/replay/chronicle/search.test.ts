import { passages } from '../testing/passages';
import { searcherOf } from './search';

const search = searcherOf(
  passages(
    { sentence: 'The Gauls took Liguria.' },
    { sentence: 'The Romans took Liguria.', turn: 2 },
    { sentence: 'The Romans held Rhône.', turn: 2 },
  ),
  (turn) => `Year${turn}`,
);

it.each([
  ['  ', [0, 1, 2]],
  ['LIGURIA romans', [1]],
  ['rhone', [2]],
  ['year2', [1, 2]],
  ['.*', []],
])('finds "%s" in %j', (query, found) => {
  expect(search(query).map(({ index }) => index)).toEqual(found);
});
