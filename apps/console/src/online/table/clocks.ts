import { DAY, HOUR, MINUTE, spanOf } from '../durations';

/** The turn clocks on offer, in seconds. */
export const CLOCKS = [
  ...[1, 2, 5, 15, 30].map((minutes) => minutes * MINUTE),
  ...[1, 12].map((hours) => hours * HOUR),
  ...[1, 3, 7, 14].map((days) => days * DAY),
];

export function clockChoice(seconds: number): { value: string; label: string } {
  return { value: String(seconds), label: `${spanOf(seconds)} a turn` };
}
