const FIRST_YEAR_BC = 200;

/** There is no year 0: 1 BC is followed by AD 1. */
export function yearOf(turn: number): string {
  return turn <= FIRST_YEAR_BC ? `${FIRST_YEAR_BC + 1 - turn} BC` : `AD ${turn - FIRST_YEAR_BC}`;
}
