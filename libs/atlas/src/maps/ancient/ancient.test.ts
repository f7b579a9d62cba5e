import { ANCIENT_REGIONS, encloses, outlineOf, reachFrom, unpackLine } from '../..';
import { ANCIENT_PLATE } from './ancient-plate';

const ids = ANCIENT_REGIONS.map(({ id }) => id);
const neighboursOf = (id) => ANCIENT_REGIONS.find((region) => region.id === id).neighbours;

it('has 93 provinces, all of which can be reached from Latium', () => {
  expect(new Set(ids).size).toBe(93);
  expect(reachFrom('latium', neighboursOf)).toEqual(new Set(ids));
});

it('lets every border be crossed both ways', () => {
  for (const id of ids) {
    expect(neighboursOf(id)).not.toContain(id);
    for (const neighbour of neighboursOf(id)) expect(neighboursOf(neighbour)).toContain(id);
  }
});

it('joins Greece at Corinth, and Sicily to Italy and Africa', () => {
  expect(neighboursOf('achaea')).toContain('aetolia');
  expect(neighboursOf('sicilia')).toEqual(['bruttium', 'carthago']);
});

it('labels every province once, on land and inside its own shape alone', () => {
  const { labels, borders, coasts } = ANCIENT_PLATE;
  const land = coasts.map((shores) => shores.flatMap(({ line }) => unpackLine(line)));
  const outlines = new Map(ids.map((id) => [id, outlineOf(borders, [id])]));
  expect(labels.map(({ region }) => region)).toEqual(ids);
  for (const { region, at } of labels) {
    expect(ids.filter((id) => encloses(outlines.get(id), at))).toEqual([region]);
    expect(encloses(land, at)).toBe(true);
  }
});
