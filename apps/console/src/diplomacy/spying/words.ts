import { type Board, Geography, yearName } from '@annales/diplomacy';
import type { Spying } from '@annales/diplomacy/extras';

/** "Germany and Italy" */
export function pairInWords(board: Board, pair: readonly string[]): string {
  return pair.map((power) => Geography.of(board).power(power).name).join(' and ');
}

/** "France spied on Germany and Italy in 1901, and was found out." */
export function spyingInWords(board: Board, { power, on, year, foundOut }: Spying): string {
  const spy = Geography.of(board).power(power).name;
  const fate = foundOut ? 'and was found out' : 'unnoticed';
  return `${spy} spied on ${pairInWords(board, on)} in ${yearName(year, board)}, ${fate}.`;
}
