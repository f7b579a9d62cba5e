import { parseTable } from './table';

const REGIONS = '[regions]\nCoele Syria | 35,32 36,33~36.5,-1\nCyprus | 33,35\n';

it('reads regions with their anchors', () => {
  const [{ id, name, anchors }] = parseTable(REGIONS).regions;
  expect({ id, name }).toEqual({ id: 'coele-syria', name: 'Coele Syria' });
  expect(anchors.map((anchor) => anchor.join(' '))).toEqual(['35,32', '36,33 36.5,-1']);
});

it('takes a code after a name for the id', () => {
  const [{ id, name }] = parseTable(`${REGIONS}[seas]\nNorth Sea (NTH) | 3,56`).seas;
  expect({ id, name }).toEqual({ id: 'NTH', name: 'North Sea' });
});

it('reads a table saved with a byte order mark and Windows line ends', () => {
  expect(parseTable(`\uFEFF${REGIONS.replaceAll('\n', '\r\n')}`)).toEqual(parseTable(REGIONS));
});

it('reads sections, names and words in any case', () => {
  const rows =
    '[labels]\nCyprus | 1,1 | left\n[coasts]\nCyprus | 1,1 | NC\n[isthmuses]\nCyprus | Coele Syria';
  for (const recased of [rows.toUpperCase(), rows.toLowerCase()])
    expect(parseTable(REGIONS + recased)).toEqual(parseTable(REGIONS + rows));
});

it.each([
  ['Creta | 25;35', 'line 4: "25;35" is not a point.'],
  ['Creta | 25,', 'line 4: "25," is not a point.'],
  ['Creta | 25,135', 'line 4: "25,135" is not a point.'],
  ['Creta | 25,35,1', 'line 4: "25,35,1" is not a point.'],
  ['Creta', 'line 4: [regions] takes 2 columns, not 1.'],
  [' | 25,35', 'line 4: column 1 is empty.'],
  ['cyprus | 25,35', 'line 4: cyprus is listed twice.'],
  ['[seas]\nCyprus | 33,34', 'line 5: Cyprus is listed twice.'],
  ['[labels]\nCyprus | 33,35 | above', 'line 5: words go below, left or right, not "above".'],
  ['[coasts]\nAtlantis | 33,35 | NC', 'line 5: there is no region called Atlantis.'],
  ['[rivers]', 'line 4: there is no section [rivers].'],
  ['[isthmuses]\nCyprus | Atlantis', 'line 5: there is no region called Atlantis.'],
  ['[isthmuses]\nCyprus | Cyprus', 'line 5: Cyprus cannot be joined to itself.'],
  ['[crossings]\nCyprus | Coele Syria | 1,1~2,2', 'line 5: a crossing takes three points'],
  ['[lettering]\nMare | lake | 9 | 0 | 0 | 1,1', 'line 5: lettering is for sea or land, not "lake".'],
  ['[lettering]\nMare | sea | big | 0 | 0 | 1,1', 'line 5: "big" is not a number.'],
])('refuses %j', (rows, message) => {
  expect(() => parseTable(REGIONS + rows)).toThrow(message);
});

it('refuses a row outside any section, and an empty table', () => {
  expect(() => parseTable('Creta | 25,35')).toThrow('line 1: this row comes before any [section].');
  expect(() => parseTable('')).toThrow('the table lists no [regions].');
});
