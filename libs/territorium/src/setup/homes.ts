import { type Dice, pick, shuffle } from '@annales/engine';
import { Geography, type Place, type WarMap } from '../war/geography';

const LAYOUTS_TRIED = 24;
/** A home may be this much nearer to the others than the furthest place is. */
const NEAR_ENOUGH = 0.7;

/**
 * One home for each seat: the fairest of several layouts. They come from the dice and not from the map's seed,
 * so that knowing a map does not tell where the others begin.
 */
export function dealHomes(map: WarMap, seats: number, dice: Dice): Place[] {
  const layouts = Array.from({ length: LAYOUTS_TRIED }, () => scatter(map, seats, dice));
  const judged = layouts.map((homes) => ({ homes, least: Math.min(...hinterlandsOf(map, homes)) }));
  const fairest = judged.reduce((best, layout) => (layout.least > best.least ? layout : best));
  return shuffle(dice, fairest.homes);
}

/** For each home, the territories that are nearer to it than to any other. Those at a tie are shared. */
export function hinterlandsOf(map: WarMap, homes: readonly Place[]): number[] {
  const geography = Geography.of(map);
  const nearest = new Map<Place, ReadonlySet<Place>>();
  const steps = geography.stepsFrom(homes);
  for (const [place, taken] of steps) {
    const inward = geography.neighboursOf(place).filter((next) => steps.get(next) === taken - 1);
    nearest.set(
      place,
      new Set(taken === 0 ? [place] : inward.flatMap((next) => [...(nearest.get(next) ?? [])])),
    );
  }
  const claims = [...nearest.values()];
  return homes.map((home) => claims.reduce((sum, claim) => sum + (claim.has(home) ? 1 / claim.size : 0), 0));
}

function scatter(map: WarMap, seats: number, dice: Dice): Place[] {
  const homes = [dice.below(map.territories.length)];
  while (homes.length < seats) {
    const steps = [...Geography.of(map).stepsFrom(homes)];
    const furthest = steps.at(-1)?.[1] ?? 0;
    const [home] = pick(
      dice,
      steps.filter(([, taken]) => taken >= NEAR_ENOUGH * furthest),
    );
    homes.push(home);
  }
  return homes;
}
