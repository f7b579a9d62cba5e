export function counted(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

/** Not by the calendar, since a game may start from any position. */
export function turnName(turn: number): string {
  return `Year\u00a0${Math.max(1, turn)}`;
}
