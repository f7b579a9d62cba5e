export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const UNITS = [
  ['day', DAY],
  ['hour', HOUR],
  ['minute', MINUTE],
] as const;

/** In the largest unit that divides it, such as "12 hours". */
export function spanOf(seconds: number): string {
  const [unit, size] = UNITS.find(([, length]) => seconds % length === 0) ?? ['second', 1];
  return `${seconds / size} ${unit}${seconds === size ? '' : 's'}`;
}

/** As a countdown shows it: to the second in its last hour. */
export function timeLeft(seconds: number): string {
  const left = Math.max(0, Math.ceil(seconds));
  const part = (unit: number, within = Infinity): number => Math.floor((left % within) / unit);
  if (left >= DAY) return `${part(DAY)} d ${part(HOUR, DAY)} h`;
  if (left >= HOUR) return `${part(HOUR)} h ${part(MINUTE, HOUR)} min`;
  return `${part(MINUTE)}:${String(left % MINUTE).padStart(2, '0')}`;
}
