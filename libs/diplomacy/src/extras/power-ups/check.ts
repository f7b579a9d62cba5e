import { type Checked, pass, type Refusal, refuse } from '@annales/engine';
import type { Unit } from '../../board/board';
import type { Area } from '../../board/geography';
import type { Situation } from '../../board/situation';
import { checkStep } from '../../orders/check-movement';
import type { Order } from '../../orders/order';
import type { PowerUp, PowerUpKind } from './power-up';

export function illegalPowerUp(detail: string): Refusal {
  return refuse('illegal-power-up', detail);
}

/** A power-up in its full form, if the position and the power's own orders make it possible. It may not be held. */
export function checkPowerUp(
  situation: Situation,
  power: string,
  orders: readonly Order[],
  powerUp: PowerUp,
): Checked<PowerUp> {
  const area = situation.geography.area(powerUp.at);
  const unit = situation.unitIn(area);
  if (powerUp.kind === 'sanctuary') {
    // The unit comes before the owner, so no two powers can claim one province.
    if ((unit?.power ?? situation.position.centres[area.id]) === power)
      return pass({ kind: 'sanctuary', at: area.id });
    return illegalPowerUp(`${area.name} holds no unit of yours, and is not an empty centre of yours.`);
  }
  if (unit?.power !== power) return illegalPowerUp(`You have no unit in ${area.name}.`);
  if (powerUp.kind !== 'march') return pass({ kind: 'reserves', at: area.id });
  const step = checkStep(situation.geography, postOf(unit, orders), powerUp.to);
  if (step.ok) return pass({ kind: 'march', at: area.id, to: step.value });
  return illegalPowerUp(`A forced march goes on from where the unit's order leads. ${step.detail}`);
}

/** A unit as it will stand if its order succeeds. */
export function postOf(unit: Unit, orders: readonly Order[]): Unit {
  const order = orders.find(({ at }) => at === unit.at);
  return order?.type === 'move' ? { ...unit, at: order.to } : unit;
}

/** Every way in which a power could play one kind, given its orders. */
export function legalPowerUps(
  situation: Situation,
  power: string,
  orders: readonly Order[],
  kind: PowerUpKind,
): PowerUp[] {
  const { geography } = situation;
  const candidatesIn = (area: Area): PowerUp[] => {
    if (kind !== 'march') return [{ kind, at: area.id }];
    const unit = situation.unitIn(area);
    return unit ? geography.stepsOf(postOf(unit, orders)).map((to) => ({ kind, at: area.id, to })) : [];
  };
  return geography.areas
    .flatMap(candidatesIn)
    .filter((candidate) => checkPowerUp(situation, power, orders, candidate).ok);
}
