import { diceFromSeed, pick } from '@annales/engine';
import { Geography } from '../board/geography';
import { Situation } from '../board/situation';
import { legalOrders } from '../orders/legal';

/** A crowded board, on which supports and convoys mostly match the moves, so that orders tangle. */
export function tangle(board, powers, seed) {
  const geography = Geography.of(board);
  const dice = diceFromSeed(seed);
  const units = geography.areas.flatMap(({ id, coasts }) => {
    const fitting = [{ kind: 'army', at: id }, ...[id, ...coasts].map((at) => ({ kind: 'fleet', at }))];
    const unit = pick(
      dice,
      fitting.filter((candidate) => geography.canStand(candidate)),
    );
    return dice.fraction() < 0.7 ? [{ ...unit, power: pick(dice, powers) }] : [];
  });
  const position = { phase: 'S1901M', units, dislodged: [], centres: {} };
  const situation = new Situation(board, position);
  const legal = units.map(({ power, at }) => legalOrders(situation, power, geography.area(at)));
  const moves = legal.map((orders) =>
    dice.fraction() < 0.5
      ? pick(
          dice,
          orders.filter(({ type }) => type === 'move'),
        )
      : undefined,
  );
  const isUseful = ({ from, to }) => from && moves.find((move) => move?.at === from)?.to === to;
  const given = legal.map(
    (orders, index) => moves[index] ?? pick(dice, [orders[0], ...orders.filter(isUseful)]),
  );
  const ordersOf = (power) => given.filter((_order, index) => units[index].power === power);
  return {
    dice,
    situation,
    legal,
    orders: Object.fromEntries(powers.map((power) => [power, ordersOf(power)])),
  };
}
