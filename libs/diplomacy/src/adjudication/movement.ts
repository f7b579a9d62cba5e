import type { Place, Unit } from '../board/board';
import type { Area } from '../board/geography';
import type { Dislodged, Situation } from '../board/situation';
import type { Order } from '../orders/order';
import type { Judge } from './judge';
import { type Piece, Pieces } from './pieces';
import { resolve } from './resolve';
import type { Result } from './result';
import { dislodgementOf, verdictOn } from './verdicts';

/** What a phase leaves on the board. */
export interface Aftermath {
  readonly results: Result[];
  readonly units: Unit[];
  readonly dislodged: Dislodged[];
}

/** Gives the checked order for the unit in an area, if it has one. */
type OrderIn = (area: Area) => Order | undefined;

export function adjudicateMovement(situation: Situation, orderIn: OrderIn): Aftermath {
  const pieces = piecesOf(situation, orderIn);
  return aftermathOf(pieces, resolve(pieces));
}

export function piecesOf(situation: Situation, orderIn: OrderIn): Pieces {
  return new Pieces(situation, ({ at }, area) => orderIn(area) ?? { type: 'hold', at });
}

/** @param isOpen can rule out a retreat that the movement would allow. */
export function aftermathOf(
  pieces: Pieces,
  judge: Judge,
  isOpen: (place: Place, unit: Unit) => boolean = () => true,
): Aftermath {
  const aftermath: Aftermath = { results: [], units: [], dislodged: [] };

  for (const piece of pieces.all) {
    const { unit, order } = piece;
    const result = verdictOn(piece, pieces, judge);
    const defeat = dislodgementOf(piece, judge);
    if (defeat) {
      const { by, ...clash } = defeat;
      const retreats = retreatsOf(unit, by, pieces, judge).filter((place) => isOpen(place, unit));
      if (retreats.length > 0) aftermath.dislodged.push({ ...unit, retreats });
      aftermath.results.push({ ...result, dislodged: { ...clash, destroyed: retreats.length === 0 } });
    } else {
      const hasMoved = order.type === 'move' && judge.arrives(piece, true);
      aftermath.units.push(hasMoved ? { power: unit.power, kind: unit.kind, at: order.to } : unit);
      aftermath.results.push(result);
    }
  }
  return aftermath;
}

/** Not where a unit stands, where moves met, or where the attacker came from by land. */
function retreatsOf(unit: Unit, attacker: Piece, pieces: Pieces, judge: Judge): Place[] {
  const { geography } = pieces.situation;
  return geography.stepsOf(unit).filter((place) => {
    const area = geography.area(place);
    const occupant = pieces.in(area);
    if (occupant && !judge.arrives(occupant, true)) return false;
    if (area === attacker.area && !attacker.convoy) return false;
    return pieces.movingTo(area).every((mover) => judge.preventionOf(mover, true) === 0);
  });
}
