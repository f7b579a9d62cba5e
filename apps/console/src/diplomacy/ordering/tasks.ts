import { kindOf, orderableAreas, type Situation } from '@annales/diplomacy';
import { counted } from '@annales/engine';
import type { Desk } from '../desk/desk';

/** How many orders a power can give in this phase. */
export function ordersDue(situation: Situation, power: string): number {
  const isWinter = kindOf(situation.position.phase) === 'adjustment';
  return isWinter ? Math.abs(situation.adjustmentOf(power)) : orderableAreas(situation, power).length;
}

export function ordersLeft({ situation, orders }: Desk, power: string): number {
  return ordersDue(situation, power) - (orders[power]?.length ?? 0);
}

/** The provinces of the powers that still have orders to give. */
export function sitesLeft(desk: Desk): string[] {
  const busy = desk.powers.filter((power) => ordersLeft(desk, power) > 0);
  return busy.flatMap((power) => orderableAreas(desk.situation, power)).map(({ id }) => id);
}

/** Such as "2/3". */
export function tallyOf({ situation, orders, powers }: Desk): string | undefined {
  const due = powers.reduce((sum, power) => sum + ordersDue(situation, power), 0);
  return due === 0 ? undefined : `${powers.flatMap((power) => orders[power] ?? []).length}/${due}`;
}

export interface Task {
  /** "Build 2 units" */
  readonly title: string;
  readonly how: string;
  /** What comes of leaving it undone. */
  readonly otherwise: string;
}

export function taskOf(situation: Situation, power: string, count: number): Task {
  const units = counted(count, 'unit');
  const kind = kindOf(situation.position.phase);
  if (kind === 'movement')
    return { title: `Order ${units}`, how: 'Choose a unit.', otherwise: 'A unit with no order holds.' };
  if (kind === 'retreat')
    return {
      title: `Retreat ${units}`,
      how: 'Choose a dislodged unit, and where it goes.',
      otherwise: 'A unit with no retreat is disbanded.',
    };
  if (situation.adjustmentOf(power) > 0)
    return {
      title: `Build ${units}`,
      how: 'Choose an empty home centre.',
      otherwise: 'An unused build waits until next winter.',
    };
  return {
    title: `Disband ${units}`,
    how: 'There are more units than centres: choose which go.',
    otherwise: 'Any that you do not choose are chosen for you.',
  };
}
