import fc from 'fast-check';
import { revealScales } from './thinning';

const label = (anchor, ...widths) =>
  widths.map((width, line) => ({
    anchor,
    left: -width / 2,
    right: width / 2,
    top: line * 10,
    bottom: line * 10 + 10,
  }));

it('shows a lone label from its floors', () => {
  expect(revealScales([label({ x: 0, y: 0 }, 20, 60)], [0.2, 0.5])).toEqual([[0.2, 0.5]]);
});

it('holds back the second of two wide lines until there is room for both', () => {
  const labels = [label({ x: 0, y: 0 }, 20, 80), label({ x: 100, y: 0 }, 20, 80)];
  expect(revealScales(labels, [0.2, 0.5])).toEqual([
    [0.2, 0.5],
    [0.2, 0.8],
  ]);
});

it('never shows two pieces that overlap, nor a line without the one before it', () => {
  const anchor = fc.record({ x: fc.nat(120), y: fc.nat(120) });
  const labels = fc.array(
    fc.tuple(anchor, fc.integer({ min: 10, max: 90 })).map(([at, width]) => label(at, 20, width, 60)),
  );
  const property = fc.property(labels, fc.integer({ min: 1, max: 32 }), (all, eighths) => {
    const scale = eighths / 8;
    const scales = revealScales(all, [0, 0.5, 0.8]);
    for (const own of scales) expect(own).toEqual(own.toSorted((a, b) => a - b));

    const boxes = all
      .flatMap((pieces, index) => pieces.filter((_, rank) => scale >= scales[index][rank]))
      .map(({ anchor: { x, y }, ...edges }) => ({
        left: x * scale + edges.left,
        right: x * scale + edges.right,
        top: y * scale + edges.top,
        bottom: y * scale + edges.bottom,
      }));
    const overlap = (a, b) =>
      a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    expect(boxes.filter((box) => boxes.some((other) => overlap(box, other)))).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});
