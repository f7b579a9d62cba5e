import { kindOf, type Orders, phaseName, type PhaseResults, type Situation } from '@annales/diplomacy';
import type { ReactElement } from 'react';
import { BoardMap, type BoardMapProps, type BoardUnit, type OrderDrawing } from '../map';
import { drawMarches, drawPlannedAids, drawPlannedMarches } from '../power-ups/drawings';
import type { Hand } from '../power-ups/hand';
import { drawOrders, drawResults, highlighted, isLost } from './drawings';

interface PositionMapProps extends Pick<
  BoardMapProps,
  'selected' | 'targets' | 'focus' | 'insetBottom' | 'onSelect'
> {
  readonly situation: Situation;
  readonly own?: string;
  readonly orders: Orders;
  readonly hand?: Hand;
  /** The phases to draw, as they led to the position. */
  readonly past: readonly PhaseResults[];
  /** The province whose order stands out. */
  readonly pointed?: string;
}

function lostIn(phases: readonly PhaseResults[]): BoardUnit[] {
  return phases.flatMap(({ results }) => results.filter(isLost)).map(({ unit }) => unit);
}

/** A position on the map, with the orders given in it, or the results that brought it about. */
export function PositionMap({
  situation,
  own,
  orders,
  hand,
  past,
  pointed,
  ...view
}: PositionMapProps): ReactElement {
  const { board, position } = situation;
  const results = past.flatMap((phase) => phase.results);
  const lost = lostIn(past);
  // A unit that fell where another now stands is shown beside it, for its cross to lie on.
  const fallen = lostIn(past.filter(({ phase }) => kindOf(phase) !== 'adjustment'));
  const crosses = lost.map(({ power, at }): OrderDrawing => ({ kind: 'disband', power, at }));
  const drawings = [
    ...drawOrders(situation, orders),
    ...drawResults(results.filter(({ order }) => order.type !== 'disband')),
    ...drawPlannedMarches(hand, orders),
    ...drawPlannedAids(hand),
    ...past.flatMap(drawMarches),
    ...crosses,
  ];
  return (
    <BoardMap
      {...view}
      board={board}
      title={phaseName(position.phase, board).replace(/,.*/, '')}
      owners={position.centres}
      units={position.units}
      dislodged={[...position.dislodged, ...fallen]}
      own={own}
      orders={highlighted(drawings, pointed)}
    />
  );
}
