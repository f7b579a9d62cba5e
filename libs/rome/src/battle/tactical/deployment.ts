import { type ByTeam, byTeam, type Field, layField } from '@annales/arena';
import type { Dice } from '@annales/engine';
import type { MindedFigure } from './figures';

const FEWEST_ROWS = 6;
/** As on the Arena's usual field, which is twice as wide as it is deep. */
const SQUARES_A_FIGURE = 4;
const SQUARES_AN_OBSTACLE = 13;

export interface Deployment {
  readonly field: Field;
  /** In the order of `field.soldiers`. */
  readonly figures: readonly MindedFigure[];
}

/** Lays a field to suit the armies, and fills each camp from top to bottom, so that a unit stands together. */
export function deploy(armies: ByTeam<readonly MindedFigure[]>, dice: Dice): Deployment {
  const soldiers = byTeam((team) => armies[team].length);
  const squares = SQUARES_A_FIGURE * (soldiers.red + soldiers.blue);
  const rows = Math.max(FEWEST_ROWS, Math.ceil(Math.sqrt(squares / 2)));
  const cols = 2 * rows;
  const field = layField(
    { rows, cols, obstacles: Math.floor((rows * cols) / SQUARES_AN_OBSTACLE), soldiers },
    dice,
  );

  const waiting = byTeam((team) => armies[team].toReversed());
  const fromTheTop = field.soldiers.toSorted((a, b) => a.square - b.square);
  const figureAt = new Map(fromTheTop.map(({ team, square }) => [square, waiting[team].pop()]));
  return { field, figures: field.soldiers.flatMap(({ square }) => figureAt.get(square) ?? []) };
}
