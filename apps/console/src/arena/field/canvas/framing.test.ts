import { centreOf, fitted, LARGEST_CELL, nearestTo } from './framing';

describe('framing the field', () => {
  it.each([
    [14, 28, 1072, 700],
    [14, 28, 390, 260],
    [200, 200, 390, 390],
    [200, 3, 1072, 700],
  ])('shows all of %i by %i squares, centred, in %i by %i pixels', (rows, cols, width, height) => {
    const { x, y, cell } = fitted({ rows, cols }, { width, height });
    expect(Math.min(x, y)).toBeGreaterThan(0);
    expect(2 * x + cols * cell).toBeCloseTo(width);
    expect(2 * y + rows * cell).toBeCloseTo(height);
  });

  it('does not blow a tiny field up to fill the screen', () => {
    expect(fitted({ rows: 2, cols: 2 }, { width: 1000, height: 1000 }).cell).toBe(LARGEST_CELL);
  });
});

describe('a tap', () => {
  const framing = { x: 0, y: 0, cell: 4 };
  const soldiers = [{ at: { row: 0, col: 0 } }, { at: { row: 0, col: 5 } }];

  it('takes the nearest soldier, even from a few small squares away', () => {
    expect(nearestTo(centreOf({ row: 2, col: 4 }, framing), soldiers, framing)).toBe(soldiers[1]);
  });

  it('takes nobody on open sand', () => {
    expect(nearestTo(centreOf({ row: 30, col: 4 }, framing), soldiers, framing)).toBeUndefined();
  });
});
