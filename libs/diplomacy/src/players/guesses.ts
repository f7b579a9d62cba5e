import type { Dice } from '@annales/engine';
import type { Situation } from '../board/situation';
import type { DiplomacyView } from '../game/state';
import { checkOrder } from '../orders/check';
import type { Order } from '../orders/order';
import { Draft } from './draft';
import { type Mission, Staff } from './missions';
import { Outlook } from './outlook';

/** Checked orders that the other powers might give. A unit with none holds. */
export type Guess = readonly Order[];

/** For each drafted guess, how much the rivals would rather take this power's centres than anyone else's. */
const GRUDGES = [0, 0, 0, 0, 0, 0, 50, 50];
const RIVALS_WHIM = 30;

/** That the rivals plan by rule of thumb, in a few ways, or do as they did last season. Those in disorder hold. */
export function guessesAt(
  outlook: Outlook,
  rivals: readonly string[],
  dice: Dice,
  view: DiplomacyView,
): Guess[] {
  const { situation } = outlook;
  const playing = rivals.filter((rival) => view.seats.includes(rival) && !view.disorder.includes(rival));
  const staffs = playing.map((rival) => new Staff(new Outlook(situation, rival)));
  const drafted = GRUDGES.map((grudge) => {
    const leaningTo = ({ target }: Mission): number => (outlook.owns(target) ? grudge : 0);
    return staffs.flatMap((staff) => new Draft(staff, dice, RIVALS_WHIM, leaningTo).complete().orders);
  });
  return [...drafted, repeated(situation, playing, view)];
}

function repeated(situation: Situation, rivals: readonly string[], { recent }: DiplomacyView): Guess {
  return (recent[0]?.results ?? []).flatMap(({ unit, order }) => {
    const checked = rivals.includes(unit.power) ? checkOrder(situation, unit.power, order) : undefined;
    return checked?.ok ? [checked.value] : [];
  });
}
