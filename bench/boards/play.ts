import { centreCount, type MapName } from '@annales/diplomacy';
import { playTable } from '../diplomacy/play';

/** A game with the same computer player in every seat. */
export interface Match {
  readonly seed: string;
  readonly map: MapName;
  readonly powers: readonly string[];
  readonly player: string;
  readonly years: number;
}

export interface Result {
  readonly centres: Readonly<Record<string, number>>;
  readonly winner?: string;
}

export default function play({ seed, map, powers, player, years }: Match): Result {
  const end = playTable({ seed, options: { map }, sides: powers, years, playerOf: () => player });
  return {
    centres: Object.fromEntries(powers.map((power) => [power, centreCount(end, power)])),
    winner: end.outcome?.winners[0],
  };
}
