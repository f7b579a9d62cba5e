import { Situation, STANDARD_BOARD } from '@annales/diplomacy';
import { readPosition } from '@annales/diplomacy/files';
import { sortTyped } from '../ordering/typed';

type Lists = Record<string, string[]>;

export function board(units: Lists, phase = 'S1901M', centers: Lists = {}) {
  const position = readPosition(STANDARD_BOARD, { phase, units, centers });
  if (!position.ok) throw new Error(position.detail);
  return new Situation(STANDARD_BOARD, position.value);
}

export function ordersOn(situation: Situation, text: string) {
  const { good, refused } = sortTyped(situation, {}, text);
  if (refused.length > 0) throw new Error(refused[0].why);
  return good;
}
