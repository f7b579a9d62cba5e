import type { Place, UnitKind } from '../board/board';
import { kindOf } from '../board/phase';
import type { Situation } from '../board/situation';
import type { Order } from './order';

export function unitText(kind: UnitKind | undefined, at: Place): string {
  return `${kind === 'fleet' ? 'F' : 'A'} ${at}`;
}

/** A checked order in the usual notation: `A MUN S A PAR - BUR`. */
export function orderText(situation: Situation, order: Order): string {
  const { geography, position } = situation;
  const unitAt = (place: Place): string => {
    const area = geography.area(place);
    const unit =
      kindOf(position.phase) === 'retreat' ? situation.dislodgedFrom(area) : situation.unitIn(area);
    return unitText(unit?.kind, place);
  };
  const unit = unitAt(order.at);
  switch (order.type) {
    case 'hold':
      return `${unit} H`;
    case 'move':
      return `${unit} - ${order.to}${order.byConvoy ? ' VIA' : ''}`;
    case 'support':
      return `${unit} S ${unitAt(order.from)}${order.to === undefined ? '' : ` - ${order.to}`}`;
    case 'convoy':
      return `${unit} C ${unitAt(order.from)} - ${order.to}`;
    case 'retreat':
      return `${unit} R ${order.to}`;
    case 'disband':
      return `${unit} D`;
    case 'build':
      return `${unitText(order.kind, order.at)} B`;
  }
}
