export const STARTING_RATING = 1500;
/** The most that one game can bring or cost. */
const STAKE = 32;
/** A player who is rated this much higher than another is expected to take ten times as much. */
const TENFOLD = 400;
const MILLION = 1_000_000;

export interface Contender {
  readonly rating: number;
  /** Has a share in the game's one point. */
  readonly scores: boolean;
}

/** Whole numbers that sum to zero, in the contenders' order. With two contenders this is the Elo of chess. */
export function ratingChanges(contenders: readonly Contender[]): number[] {
  const scorers = contenders.filter(({ scores }) => scores).length;
  if (scorers === 0) return contenders.map(() => 0);
  const strengthOf = ({ rating }: Contender): number => 10 ** ((rating - STARTING_RATING) / TENFOLD);
  const field = sumOf(contenders.map(strengthOf));
  const exact = contenders.map((contender) => {
    const taken = contender.scores ? 1 / scorers : 0;
    return STAKE * (taken - strengthOf(contender) / field);
  });
  return roundToZeroSum(exact);
}

/** Rounds all down, and gives the points that this loses to the largest remainders, the earlier of equals first. */
function roundToZeroSum(exact: readonly number[]): number[] {
  // In millionths, so that remainders that are equal on paper are equal here.
  const parts = exact.map((change) => {
    const fine = Math.round(change * MILLION);
    const whole = Math.floor(fine / MILLION);
    return { whole, remainder: fine - whole * MILLION };
  });
  const spare = -sumOf(parts.map(({ whole }) => whole));
  const raised = parts.toSorted((one, other) => other.remainder - one.remainder).slice(0, spare);
  return parts.map((part) => part.whole + (raised.includes(part) ? 1 : 0));
}

function sumOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, each) => sum + each, 0);
}
