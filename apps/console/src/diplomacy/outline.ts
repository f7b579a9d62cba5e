import { type Outline, STANDARD_BOARD } from '@annales/diplomacy';

/** From a game's summary, in which the standard game has none. */
export function outlineFrom(given: unknown): Outline {
  return (given as Outline | undefined) ?? { board: STANDARD_BOARD };
}
