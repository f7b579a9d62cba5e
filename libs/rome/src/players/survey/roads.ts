import { memo } from '../memo';
import type { Land } from './lands';

/** The ways through a faction's own land this turn. */
export class Roads {
  private readonly known = new Map<Land, Map<Land, number>>();

  constructor(private readonly conqueredThisTurn: readonly string[]) {}

  isOpen(land: Land): boolean {
    return !this.conqueredThisTurn.includes(land.id);
  }

  /** The steps to a province from each of its owner's that has a way there, nearest first. */
  stepsTo(goal: Land): ReadonlyMap<Land, number> {
    return memo(this.known, goal, () => this.stepsWithin(goal, Infinity));
  }

  stepsWithin(goal: Land, most: number): Map<Land, number> {
    const steps = new Map([[goal, 0]]);
    for (const [land, distance] of steps) {
      if (distance === most) break;
      for (const next of land.neighbours) {
        if (next.owner === goal.owner && !steps.has(next) && this.isOpen(next)) steps.set(next, distance + 1);
      }
    }
    return steps;
  }

  /** Where a march towards a province halts after so many steps. */
  haltOnTheWay(from: Land, goal: Land, stride: number): Land {
    const steps = this.stepsTo(goal);
    let halt = from;
    for (let step = 0; step < stride; step++) {
      const left = steps.get(halt) ?? 0;
      halt = halt.neighbours.find((next) => steps.get(next) === left - 1) ?? halt;
    }
    return halt;
  }
}
