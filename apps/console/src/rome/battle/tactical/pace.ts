const OPENING_MILLISECONDS = 1200;
const ALL_ROUNDS_MILLISECONDS = 11_000;
const SLOWEST_ROUND_MILLISECONDS = 450;
const CLOSING_MILLISECONDS = 1200;

/** How long the drawing up and each round stay on show. The more rounds there are, the faster they go. */
export function lengthsOf(rounds: number): number[] {
  const each = Math.min(SLOWEST_ROUND_MILLISECONDS, ALL_ROUNDS_MILLISECONDS / rounds);
  return Array.from({ length: rounds + 1 }, (_, round) => {
    if (round === 0) return OPENING_MILLISECONDS;
    return round === rounds ? CLOSING_MILLISECONDS : each;
  });
}

export function stepMilliseconds(beatMilliseconds: number): number {
  return Math.min(SLOWEST_ROUND_MILLISECONDS, beatMilliseconds);
}
