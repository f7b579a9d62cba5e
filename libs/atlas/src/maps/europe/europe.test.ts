import { encloses, EUROPE_REGIONS, outlineOf, unpackLine } from '../..';
import { EUROPE_PLATE } from './europe-plate';

const { labels, borders, coasts, waters } = EUROPE_PLATE;
const ids = EUROPE_REGIONS.map(({ id }) => id);
const neighboursOf = (id) => EUROPE_REGIONS.find((region) => region.id === id).neighbours;
const land = coasts.map((shores) => shores.flatMap(({ line }) => unpackLine(line)));
const outlines = new Map(ids.map((id) => [id, outlineOf([...borders, ...waters.borders], [id])]));
const regionsUnder = (point) =>
  ids.filter((id) => encloses(outlines.get(id), point) && waters.seas.includes(id) !== encloses(land, point));

it('has 75 provinces, of which 19 are seas, in 206 pairs of neighbours', () => {
  expect(new Set(ids).size).toBe(75);
  expect(waters.seas).toHaveLength(19);
  expect(ids.flatMap(neighboursOf)).toHaveLength(2 * 206);
  for (const id of ids) {
    for (const neighbour of neighboursOf(id)) expect(neighboursOf(neighbour)).toContain(id);
  }
});

it.each([
  ['DEN', 'SWE'],
  ['MAO', 'WES'],
  ['NWY', 'STP'],
  ['CON', 'BUL'],
])('joins %s to %s', (one, other) => {
  expect(neighboursOf(one)).toContain(other);
});

it.each([
  ['SKA', 'BAL', 'Denmark'],
  ['AEG', 'BLA', 'Constantinople'],
  ['SPA', 'NAF', 'the Strait of Gibraltar'],
  ['MUN', 'PIE', 'Switzerland'],
])('parts %s from %s by %s', (one, other) => {
  expect(neighboursOf(one)).not.toContain(other);
});

it('has a spot inside every province and on each split coast', () => {
  expect(labels.map(({ region }) => region)).toEqual(ids);
  expect(waters.coasts.map(({ region, coast }) => `${region}/${coast}`).sort()).toEqual([
    'BUL/EC',
    'BUL/SC',
    'SPA/NC',
    'SPA/SC',
    'STP/NC',
    'STP/SC',
  ]);
  for (const { region, at } of [...labels, ...waters.coasts]) expect(regionsUnder(at)).toEqual([region]);
});

it('leaves room for a token of 21 pixels on every spot at half scale', () => {
  const spots = [...labels, ...waters.coasts];
  const gapOf = (one, other) => Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y));
  const crowded = spots.filter((one) => spots.some((other) => other !== one && gapOf(one.at, other.at) < 42));
  expect(crowded).toEqual([]);
});
