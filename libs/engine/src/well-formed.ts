import type { z } from 'zod';
import type { GameCommand } from './game';

/** A game's `isWellFormed`, from the shape of each command's data. */
export function wellFormedBy<Orders>(shapes: {
  readonly [Type in keyof Orders]: z.ZodType<Orders[Type]>;
}): (command: GameCommand) => boolean {
  return ({ type, data }) =>
    Object.hasOwn(shapes, type) && shapes[type as keyof Orders].safeParse(data).success;
}
