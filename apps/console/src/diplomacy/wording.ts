import { STANDARD_BOARD } from '@annales/diplomacy';

export function counted(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

export function turnName(turn: number): string {
  return String(STANDARD_BOARD.firstYear + Math.max(1, turn) - 1);
}
