import type { Point } from '@annales/atlas';

/** A piece of a label. Its edges are in screen pixels from its anchor, which is a point of the plate. */
export interface Piece {
  readonly anchor: Point;
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

interface Placed {
  readonly piece: Piece;
  readonly from: number;
}

/** The scale from which two spans stay apart along one axis, where the other's anchor is `gap` further on. */
function partingScale(
  gap: number,
  [start, end]: [number, number],
  [otherStart, otherEnd]: [number, number],
): number {
  if (gap > 0) return (end - otherStart) / gap;
  if (gap < 0) return (start - otherEnd) / gap;
  return end <= otherStart || otherEnd <= start ? 0 : Infinity;
}

function clearFrom(one: Piece, other: Piece): number {
  return Math.min(
    partingScale(other.anchor.x - one.anchor.x, [one.left, one.right], [other.left, other.right]),
    partingScale(other.anchor.y - one.anchor.y, [one.top, one.bottom], [other.top, other.bottom]),
  );
}

/**
 * For each piece of each label, the scale from which it shows without touching another label.
 * Every label's first piece is placed before any second, and the nth never shows below `floors[n]`.
 */
export function revealScales(labels: readonly (readonly Piece[])[], floors: readonly number[]): number[][] {
  const placed = labels.map((): Placed[] => []);
  const rivals: Placed[] = [];
  floors.forEach((floor, rank) => {
    placed.forEach((own, label) => {
      const piece = labels[label]?.[rank];
      if (!piece) return;
      let from = Math.max(floor, own.at(-1)?.from ?? 0);
      for (const rival of rivals) {
        if (own.includes(rival)) continue;
        const clear = clearFrom(piece, rival.piece);
        if (clear > rival.from) from = Math.max(from, clear);
      }
      const placing = { piece, from };
      own.push(placing);
      rivals.push(placing);
    });
  });
  return placed.map((pieces) => pieces.map(({ from }) => from));
}
