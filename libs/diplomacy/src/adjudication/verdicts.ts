import type { Area } from '../board/geography';
import { seaRoute } from '../orders/sea-routes';
import type { Judge } from './judge';
import type { Piece, Pieces } from './pieces';
import type { Clash, Result } from './result';

// Every question has been answered by now, so hope makes no difference.
const KNOWN = true;

/** What became of a piece's order, but for its dislodgement. */
export function verdictOn(piece: Piece, pieces: Pieces, judge: Judge): Result {
  const { unit, order, target, helps } = piece;
  if (target) return verdictOnMove(piece, target, pieces, judge);
  if (order.type !== 'hold' && !helps) return { unit, order, verdict: 'unmatched' };
  if (order.type === 'support') {
    const cutter = judge.victorIn(piece.area, KNOWN) ?? judge.cutterOf(piece, KNOWN);
    return cutter
      ? { unit, order, verdict: 'cut', rival: cutter.unit }
      : { unit, order, verdict: 'succeeded' };
  }
  return { unit, order, verdict: judge.victorIn(piece.area, KNOWN) ? 'overrun' : 'succeeded' };
}

/** How a piece lost its place, if it did. */
export function dislodgementOf(piece: Piece, judge: Judge): (Clash & { readonly by: Piece }) | undefined {
  const by = judge.arrives(piece, KNOWN) ? undefined : judge.victorIn(piece.area, KNOWN);
  return (
    by && { by, with: by.unit, strength: judge.resistanceTo(by, KNOWN), against: judge.attackOf(by, KNOWN) }
  );
}

function verdictOnMove(piece: Piece, target: Area, pieces: Pieces, judge: Judge): Result {
  const { unit, order } = piece;
  if (!judge.hasWay(piece, KNOWN)) return verdictOnStranded(piece, target, judge);
  const clash = hardestClash(piece, target, pieces, judge);
  const route = piece.convoy && judge.routeOf(piece, KNOWN)?.map(({ id }) => id);

  let result: Result = { unit, order, verdict: 'succeeded' };
  if (clash?.strength === 0)
    result = { unit, order, verdict: 'own-unit', rival: (pieces.in(target) ?? piece).unit };
  else if (clash && judge.arrives(piece, KNOWN)) result = { unit, order, verdict: 'succeeded', clash };
  else if (clash) result = { unit, order, verdict: 'bounced', rival: clash.with, clash };
  return route ? { ...result, route } : result;
}

function verdictOnStranded(
  { unit, order, area, carriers, isInParadox, isBarred }: Piece,
  target: Area,
  judge: Judge,
): Result {
  if (isBarred) return { unit, order, verdict: 'barred' };
  if (isInParadox) return { unit, order, verdict: 'paradox' };
  const ordered = seaRoute(area, target, (sea) => carriers.some((fleet) => fleet.area === sea));
  const sunk = carriers.find((fleet) => ordered?.includes(fleet.area) && judge.victorIn(fleet.area, KNOWN));
  return sunk
    ? { unit, order, verdict: 'disrupted', rival: sunk.unit }
    : { unit, order, verdict: 'no-convoy' };
}

function hardestClash(piece: Piece, target: Area, pieces: Pieces, judge: Judge): Clash | undefined {
  let hardest = pieces.in(target);
  let against = judge.resistanceTo(piece, KNOWN);
  for (const rival of pieces.movingTo(target)) {
    const prevention = rival === piece ? 0 : judge.preventionOf(rival, KNOWN);
    if (prevention <= against) continue;
    hardest = rival;
    against = prevention;
  }
  return hardest && against > 0
    ? { with: hardest.unit, strength: judge.attackOf(piece, KNOWN), against }
    : undefined;
}
