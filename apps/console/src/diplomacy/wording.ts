import { type Calendar, yearName } from '@annales/diplomacy';

export function turnName(turn: number, calendar: Calendar): string {
  return yearName(calendar.firstYear + Math.max(1, turn) - 1, calendar);
}
