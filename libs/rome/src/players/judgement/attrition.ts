import { chanceBelow } from './bell-curve';

/** The first grows with the weaker army's might, and the second with its square. */
export interface Variance {
  readonly ofDice: number;
  readonly ofEstimate: number;
}

/** For a battle of many small blows, in which luck evens out and the stronger army seldom loses. */
export function chanceOfWearingDown(
  attack: number,
  defence: number,
  { ofDice, ofEstimate }: Variance,
): number {
  if (attack <= 0) return 0;
  if (defence <= 0) return 1;
  const weaker = Math.min(attack, defence);
  return chanceBelow((attack - defence) / Math.sqrt(weaker * (ofDice + ofEstimate * weaker)));
}
