import { type Board, type Capture, Geography } from '@annales/diplomacy';
import { listed } from '@annales/engine';

function centresIn(board: Board, captures: readonly Capture[]): string {
  const geography = Geography.of(board);
  return listed(captures.map(({ centre }) => geography.nameOf(centre)));
}

/** A sentence for each power that took any: "France took Portugal and Spain." */
export function capturesInWords(board: Board, captures: readonly Capture[]): string[] {
  return board.powers.flatMap(({ id, name }) => {
    const taken = captures.filter(({ power }) => power === id);
    return taken.length > 0 ? [`${name} took ${centresIn(board, taken)}.`] : [];
  });
}

/** What the reader took and lost. Whoever has no power is told of everyone's. */
export function capturesToldTo(
  reader: string | undefined,
  board: Board,
  captures: readonly Capture[],
): string[] {
  if (reader === undefined) return capturesInWords(board, captures);
  const gains = captures.filter(({ power }) => power === reader);
  const losses = board.powers.flatMap(({ id, name }) => {
    const lost = captures.filter(({ power, from }) => power === id && from === reader);
    return lost.length > 0 ? [`You lost ${centresIn(board, lost)} to ${name}.`] : [];
  });
  return gains.length > 0 ? [`You took ${centresIn(board, gains)}.`, ...losses] : losses;
}
