import type { Line } from '../../plate/line';

const SPACING = 240;

function marksAlong(length: number): number[] {
  const gaps = Math.round(length / SPACING);
  return Array.from({ length: gaps - 1 }, (_, index) => ((index + 1) * length) / gaps);
}

export function graticuleOf(width: number, height: number): Line[] {
  const meridians = marksAlong(width).map((x) => [0, height].map((y) => ({ x, y })));
  const parallels = marksAlong(height).map((y) => [0, width].map((x) => ({ x, y })));
  return [...meridians, ...parallels];
}
