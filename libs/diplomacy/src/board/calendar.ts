import type { Board } from './board';

/** A phase's year is never negative, so a board that opens before AD 1 counts from an epoch. */
export type Calendar = Pick<Board, 'firstYear' | 'epoch'>;

export const FOUNDING_OF_ROME = 753;

const WRITTEN_YEAR = /^(?:AD ?)?([1-9]\d{0,3}) ?(?:(BCE?)|AD|CE)?$/i;

/** Negative before AD 1, and not a number if it is no year. */
export function readYear(written: number | string): number {
  const [, digits, before] = WRITTEN_YEAR.exec(String(written)) ?? [];
  return before ? -Number(digits) : Number(digits);
}

/** It counts from the founding of Rome, unless it opens even earlier. */
export function calendarFrom(year: number): Calendar {
  if (year > 0) return { firstYear: year };
  const epoch = Math.max(FOUNDING_OF_ROME, -year);
  return { firstYear: epoch + 1 + year, epoch };
}

/** "1901", "200 BC" or "AD 14" */
export function yearName(year: number, { epoch }: Pick<Calendar, 'epoch'> = {}): string {
  if (epoch === undefined) return String(year);
  return year <= epoch ? `${epoch + 1 - year} BC` : `AD ${year - epoch}`;
}
