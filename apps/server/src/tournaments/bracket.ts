// A knockout in which one entrant goes on from each board. Seeds count from 1, and boards from 0.

/** A board's place in the bracket. */
export interface Fixture {
  /** From 1. */
  readonly round: number;
  readonly number: number;
  /** In the first round, who is drawn there: one alone has a bye. Later boards are filled by winners. */
  readonly seeds: readonly number[];
}

/**
 * The first round knocks out just enough entrants to leave full boards from then on. So all the byes, which go
 * to the best seeds, and all the short boards are in that round.
 */
export function drawBracket(entrants: number, seats: number): Fixture[] {
  let places = 1;
  while (places * seats < entrants) places *= seats;
  const played = Math.ceil((entrants - places) / (seats - 1));
  const byes = places - played;
  const groups = [...range(1, byes).map((seed) => [seed]), ...snake(range(byes + 1, entrants), played)];
  const opening = placesInOrder(places, seats).map((place, number) => ({
    round: 1,
    number,
    seeds: groups[place - 1] ?? [],
  }));
  return [...opening, ...laterRounds(2, places / seats, seats)];
}

/** The boards whose winners meet at a later one. */
export function feedersOf<Board extends Fixture>(
  { round, number }: Fixture,
  boards: readonly Board[],
  seats: number,
): Board[] {
  return boards.filter((board) => board.round === round - 1 && Math.floor(board.number / seats) === number);
}

function laterRounds(round: number, boards: number, seats: number): Fixture[] {
  if (boards < 1) return [];
  const fixtures = range(0, boards - 1).map((number) => ({ round, number, seeds: [] }));
  return [...fixtures, ...laterRounds(round + 1, boards / seats, seats)];
}

/** The best seed of each board of a round, in an order that keeps the best apart for as long as can be. */
function placesInOrder(places: number, seats: number): number[] {
  if (places === 1) return [1];
  const next = snake(range(1, places), places / seats);
  return placesInOrder(next.length, seats).flatMap((place) => next[place - 1] ?? []);
}

/** Deals from left to right and back again, so that the groups are about as strong as each other. */
function snake(seeds: readonly number[], count: number): number[][] {
  const groupOf = (index: number): number => {
    const step = index % (2 * count);
    return step < count ? step : 2 * count - 1 - step;
  };
  return range(0, count - 1).map((group) => seeds.filter((_, index) => groupOf(index) === group));
}

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
