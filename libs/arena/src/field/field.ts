import type { Team } from '../battle/army';

/** A place on the field, as row × columns + column. */
export type Square = number;

export interface Post {
  readonly team: Team;
  readonly square: Square;
}

/** The field before the first turn. */
export interface Field {
  readonly rows: number;
  readonly cols: number;
  readonly obstacles: readonly Square[];
  /** In the order of their turns. A soldier's place in this list is its id. */
  readonly soldiers: readonly Post[];
}

export function rowOf({ cols }: Pick<Field, 'cols'>, square: Square): number {
  return Math.floor(square / cols);
}

export function colOf({ cols }: Pick<Field, 'cols'>, square: Square): number {
  return square % cols;
}
