import { ADVANCES } from '@annales/rome/veterans';
import { layOut } from './layout';

const { lanes, links } = layOut(ADVANCES);

it('puts every advance in the lane of its arm, with a row of its own', () => {
  expect(lanes.flatMap(({ nodes }) => nodes)).toHaveLength(ADVANCES.length);
  for (const { arm, top, height, nodes } of lanes) {
    for (const node of nodes) {
      expect(node.advance.arm).toBe(arm);
      expect(Math.abs(node.middle - (top + height / 2))).toBeLessThan(height / 2);
      const overlapping = nodes.filter(
        ({ column, middle }) => column === node.column && Math.abs(middle - node.middle) < 0.99,
      );
      expect(overlapping).toEqual([node]);
    }
  }
});

it('draws a line for each need, which spans one gap and so passes behind no advance', () => {
  expect(links).toHaveLength(ADVANCES.flatMap(({ needs }) => needs).length);
  expect(links.filter(({ from, to }) => to.column !== from.column + 1)).toEqual([]);
});
