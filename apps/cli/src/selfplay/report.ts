export interface SeatReport {
  readonly side: string;
  readonly player: string;
  readonly won: boolean;
}

export interface GameReport {
  /** Gives this game again, as `--seed` with one game. */
  readonly seed: string;
  readonly turns: number;
  readonly events: number;
  readonly seats: readonly SeatReport[];
}

export function reportLine({ seed, turns, events, seats }: GameReport): string {
  const winners = seats.filter(({ won }) => won).map(({ side, player }) => `${side} (${player})`);
  const result = winners.length > 0 ? `won by ${winners.join(', ')}` : 'unfinished';
  return `Seed ${seed}: ${result} after ${turns} ${turns === 1 ? 'turn' : 'turns'} and ${events} events.`;
}
