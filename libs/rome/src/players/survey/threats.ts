import { STEP_COST } from '../../movement/movement-points';
import { memo } from '../memo';
import { sumOf } from '../ranking';
import type { Land } from './lands';

/** What the seated rivals could bring against a province in their next turn. */
export class Threats {
  private readonly musters = new Map<Land, number>();

  constructor(private readonly rivals: ReadonlySet<string>) {}

  /** The heaviest single blow, supposing that `fallen` has been taken from its owner first. */
  against(land: Land, fallen?: Land): number {
    let heaviest = 0;
    for (const base of land.neighbours) {
      if (base === fallen || !this.rivals.has(base.owner)) continue;
      const lost = fallen?.owner === base.owner && base.neighbours.includes(fallen) ? mobileMight(fallen) : 0;
      heaviest = Math.max(heaviest, this.musterAt(base) - lost);
    }
    return heaviest;
  }

  /** Its own garrison, and all that could march in and still invade. */
  private musterAt(base: Land): number {
    return memo(this.musters, base, () => {
      const nearby = sumOf(base.neighbours, (next) => (next.owner === base.owner ? mobileMight(next) : 0));
      return base.might + base.recruits + nearby;
    });
  }
}

function mobileMight({ troops, recruits }: Land): number {
  return recruits + sumOf(troops, ({ type, might }) => (type.movement >= 2 * STEP_COST ? might : 0));
}
