import type { Unit } from '../board/board';
import type { Situation } from '../board/situation';
import type { Order } from '../orders/order';
import type { Aftermath } from './movement';
import type { Result } from './result';

/** Puts a power's units in the order in which they go when it has not disbanded enough. */
export type DisbandRule = (situation: Situation, units: readonly Unit[]) => readonly Unit[];

/** Farthest from any centre that its power owns; then fleets before armies; then by the province's name. */
export const byDistance: DisbandRule = (situation, units) => {
  const { geography } = situation;
  const distances = geography.distancesTo(situation.centresOf(units[0]?.power ?? ''));
  const distanceOf = ({ at }: Unit): number =>
    Math.min(distances[geography.area(at).index] ?? 0, distances.length);
  const nameOf = ({ at }: Unit): string => geography.area(at).name.toLowerCase();
  return units.toSorted(
    (a, b) =>
      distanceOf(b) - distanceOf(a) ||
      Number(b.kind === 'fleet') - Number(a.kind === 'fleet') ||
      (nameOf(a) < nameOf(b) ? -1 : 1),
  );
};

/** @param ordersOf gives a power's checked orders, which count in the order written. */
export function adjudicateAdjustments(
  situation: Situation,
  ordersOf: (power: string) => readonly Order[],
  disbandRule: DisbandRule,
): Aftermath {
  const results = situation.board.powers.flatMap(({ id }) =>
    adjust(situation, id, ordersOf(id), disbandRule),
  );
  const unitsIn = (type: Order['type']): Unit[] =>
    results.filter(({ order }) => order.type === type).map(({ unit }) => unit);
  const disbanded = unitsIn('disband');
  const kept = situation.position.units.filter((unit) => !disbanded.includes(unit));
  return { results, units: [...kept, ...unitsIn('build')], dislodged: [] };
}

function adjust(
  situation: Situation,
  power: string,
  given: readonly Order[],
  disbandRule: DisbandRule,
): Result[] {
  const { geography } = situation;
  const adjustment = situation.adjustmentOf(power);
  const isFirstThere = (order: Order, index: number): boolean =>
    given.findIndex(({ at }) => geography.area(at) === geography.area(order.at)) === index;
  const orders = given.filter(isFirstThere).slice(0, Math.abs(adjustment));

  const results = orders.flatMap((order): Result[] => {
    const built =
      order.type === 'build' && order.kind ? { power, kind: order.kind, at: order.at } : undefined;
    const unit = built ?? situation.unitIn(geography.area(order.at));
    return unit ? [{ unit, order, verdict: 'succeeded' }] : [];
  });
  const missing = -adjustment - results.length;
  if (missing <= 0) return results;

  const left = situation.unitsOf(power).filter((unit) => results.every((result) => result.unit !== unit));
  const doomed = missing === left.length ? left : disbandRule(situation, left).slice(0, missing);
  return [
    ...results,
    ...doomed.map((unit): Result => ({
      unit,
      order: { type: 'disband', at: unit.at },
      verdict: 'unordered',
    })),
  ];
}
