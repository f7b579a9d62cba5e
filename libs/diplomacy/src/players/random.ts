import { pick, shuffle } from '@annales/engine';
import { kindOf } from '../board/phase';
import { legalOrders, orderableAreas } from '../orders/legal';
import type { General } from './envoy';

/** Gives each unit any one of its legal orders, all equally likely. */
export const randomGeneral: General = (situation, power, dice) => {
  const areas = shuffle(dice, orderableAreas(situation, power));
  const isWinter = kindOf(situation.position.phase) === 'adjustment';
  const ordered = isWinter ? areas.slice(0, Math.abs(situation.adjustmentOf(power))) : areas;
  return {
    orders: ordered.map((area) => pick(dice, legalOrders(situation, power, area))),
    reason: 'Chosen at random.',
  };
};
