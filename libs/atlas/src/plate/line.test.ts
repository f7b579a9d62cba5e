import { packLine, pathOf, unpackLine } from './line';

const LINE = [
  { x: 1.04, y: 2 },
  { x: 1.56, y: 0.5 },
];

it('stores a line as steps of a tenth of a pixel', () => {
  expect(packLine(LINE)).toEqual([10, 20, 6, -15]);
});

it('draws a stored line to the nearest tenth', () => {
  expect(pathOf([unpackLine(packLine(LINE))])).toBe('M1 2 1.6 0.5');
});
