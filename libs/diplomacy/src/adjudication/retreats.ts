import type { Unit } from '../board/board';
import type { Area } from '../board/geography';
import type { Situation } from '../board/situation';
import type { Order } from '../orders/order';
import type { Aftermath } from './movement';
import type { Result } from './result';

/** Units that retreat to the same province are all disbanded, as is one with no order. */
export function adjudicateRetreats(
  situation: Situation,
  orderIn: (area: Area) => Order | undefined,
): Aftermath {
  const { geography, position } = situation;
  const fugitives = position.dislodged.map(({ power, kind, at }) => {
    const order = orderIn(geography.area(at));
    const refuge = order?.type === 'retreat' ? geography.area(order.to) : undefined;
    return { unit: { power, kind, at }, order, refuge };
  });

  const results = fugitives.map(({ unit, order, refuge }): Result => {
    if (!order) return { unit, order: { type: 'disband', at: unit.at }, verdict: 'unordered' };
    const rival = refuge && fugitives.find((other) => other.unit !== unit && other.refuge === refuge);
    return rival
      ? { unit, order, verdict: 'bounced', rival: rival.unit }
      : { unit, order, verdict: 'succeeded' };
  });
  const escaped = results.flatMap(({ unit, order, verdict }): Unit[] =>
    order.type === 'retreat' && verdict === 'succeeded' ? [{ ...unit, at: order.to }] : [],
  );
  return { results, units: [...position.units, ...escaped], dislodged: [] };
}
