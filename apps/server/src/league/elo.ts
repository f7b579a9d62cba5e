export const STARTING_RATING = 1500;
/** The most that one game can bring or cost. */
const STAKE = 32;
/** A player who is rated this much higher than another is expected to take ten times as much. */
const TENFOLD = 400;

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
  const spare = -sumOf(exact.map(Math.floor));
  const raised = exact
    .map((change, place) => ({ place, remainder: change - Math.floor(change) }))
    .sort((one, other) => other.remainder - one.remainder)
    .slice(0, spare)
    .map(({ place }) => place);
  return exact.map((change, place) => Math.floor(change) + (raised.includes(place) ? 1 : 0));
}

function sumOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, each) => sum + each, 0);
}
