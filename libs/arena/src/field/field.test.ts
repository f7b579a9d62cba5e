import { diceFromSeed } from '@annales/engine';
import fc from 'fast-check';
import { fieldFrom } from '../battle/seeded';
import { colOf, type Field } from './field';
import { layField } from './lay-field';
import { readSettings, USUAL_SETTINGS } from './settings';

function squaresReached({ rows, cols, obstacles, soldiers }: Field): number {
  const reached = new Set([soldiers[0].square]);
  for (const square of reached) {
    const sideways = [square % cols > 0 ? square - 1 : -1, square % cols < cols - 1 ? square + 1 : -1];
    for (const next of [square - cols, square + cols, ...sideways]) {
      if (next >= 0 && next < rows * cols && !obstacles.includes(next)) reached.add(next);
    }
  }
  return reached.size;
}

it('gives everything a square of its own, and leaves every free square within reach, however full', () => {
  const [size, any] = [fc.integer({ min: 1, max: 12 }), fc.nat()];
  const property = fc.property(size, size, any, any, any, (rows, width, a, b, c) => {
    const squares = rows * (width + 1);
    const red = 1 + (a % (squares - 1));
    const blue = 1 + (b % (squares - red));
    const obstacles = c % (squares - red - blue + 1);
    const field = layField(
      { rows, cols: width + 1, obstacles, soldiers: { red, blue } },
      diceFromSeed(`${c}`),
    );
    const taken = new Set([...field.obstacles, ...field.soldiers.map(({ square }) => square)]);
    expect(taken.size).toBe(red + blue + obstacles);
    expect(field.soldiers.filter(({ team }) => team === 'red')).toHaveLength(red);
    expect(squaresReached(field)).toBe(squares - obstacles);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

it('camps red on the left and blue on the right', () => {
  const field = fieldFrom('camps', USUAL_SETTINGS);
  const halves = field.soldiers.map(
    ({ team, square }) => `${team} ${colOf(field, square) < 14 ? 'left' : 'right'}`,
  );
  expect(new Set(halves)).toEqual(new Set(['red left', 'blue right']));
});

it('is settled by the seed', () => {
  expect(fieldFrom('one', USUAL_SETTINGS)).toEqual(fieldFrom('one', USUAL_SETTINGS));
  expect(fieldFrom('one', USUAL_SETTINGS)).not.toEqual(fieldFrom('two', USUAL_SETTINGS));
});

describe('settings', () => {
  it('are 14 × 28, with 50 a side and 30 obstacles, unless chosen', () => {
    expect(readSettings({})).toEqual({
      ok: true,
      value: { rows: 14, cols: 28, soldiers: 50, obstacles: 30 },
    });
  });

  it('shrink what was not chosen to suit a small field', () => {
    expect(readSettings({ rows: '4', cols: 4 })).toMatchObject({ value: { soldiers: 4, obstacles: 2 } });
  });

  it.each([
    [{ rows: 201 }, 'rows must be a whole number from 1 to 200, not 201'],
    [{ soldiers: 0 }, 'soldiers must be'],
    [{ cols: 2.5 }, 'cols must be'],
    [{ obstacles: 'many' }, 'not "many"'],
    [{ rows: 3, cols: 3, soldiers: 4, obstacles: 2 }, 'do not fit on the 9 squares'],
  ])('refuse %j', (chosen, cause) => {
    expect(readSettings(chosen)).toMatchObject({ ok: false, detail: expect.stringContaining(cause) });
  });
});
