export function units(amount: number): string {
  return `${amount} ${amount === 1 ? 'unit' : 'units'}`;
}

export function turnName(turn: number): string {
  return `Turn ${turn}`;
}
