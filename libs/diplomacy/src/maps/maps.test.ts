import { encloses, outlineOf, unpackLine } from '@annales/atlas';
import { AEGEAN_PLATE } from '@annales/atlas/maps/aegean/aegean-plate';
import { ANTIQUITY_PLATE } from '@annales/atlas/maps/antiquity/antiquity-plate';
import { INDIA_PLATE } from '@annales/atlas/maps/india/india-plate';
import { AEGEAN_BOARD, ANTIQUITY_BOARD, INDIA_BOARD } from '.';

const keyOf = (pair) => pair.toSorted().join();

describe.each([
  ['aegean', AEGEAN_BOARD, AEGEAN_PLATE],
  ['antiquity', ANTIQUITY_BOARD, ANTIQUITY_PLATE],
  ['india', INDIA_BOARD, INDIA_PLATE],
])('the plate of %s', (_name, board, { labels, borders, coasts, crossings, waters, legend }) => {
  const land = coasts.map((shores) => shores.flatMap(({ line }) => unpackLine(line)));
  const isDry = (point) => encloses(land, point);

  it('has a spot inside each province of the board, clear of the legend', () => {
    expect(labels.map(({ region }) => region).sort()).toEqual(board.provinces.map(({ id }) => id));
    const isInside = ({ region, at }) =>
      encloses(outlineOf([...borders, ...waters.borders], [region]), at) &&
      isDry(at) !== waters.seas.includes(region);
    const { left, top, width, height } = legend;
    const isCovered = ({ at: { x, y } }) => x > left && x < left + width && y > top && y < top + height;
    expect(labels.filter((label) => !isInside(label) || isCovered(label))).toEqual([]);
  });

  it('draws a border or a crossing wherever an army can pass, and no border where it cannot', () => {
    const allowed = board.borders.army.map(keyOf);
    const shared = borders.filter(({ left, right }) => left && right);
    const keysOf = (lines) => lines.map(({ left, right }) => keyOf([left, right]));
    const closed = shared.filter(({ left, right }) => !allowed.includes(keyOf([left, right])));
    expect(keysOf(closed.filter(({ line }) => unpackLine(line).some(isDry)))).toEqual([]);

    const regionAt = (point) =>
      labels.find(({ region }) => encloses(outlineOf(borders, [region]), point))?.region;
    const drawn = [...keysOf(shared), ...crossings.map(({ from, to }) => keyOf([from, to].map(regionAt)))];
    expect(allowed.filter((key) => !drawn.includes(key))).toEqual([]);
  });
});
