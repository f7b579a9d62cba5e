import { STEP_COST } from '../../movement/movement-points';
import { memo } from '../memo';
import { sumOf } from '../sum-of';
import { foreignNeighbours, type Land } from './lands';

export interface Threat {
  readonly might: number;
  /** How many provinces that might has to choose between. */
  readonly choices: number;
}

const NO_THREAT: Threat = { might: 0, choices: 1 };

/** What the seated rivals could bring against a province in their next turn. */
export class Threats {
  private readonly musters = new Map<Land, Threat>();

  constructor(private readonly rivals: ReadonlySet<string>) {}

  /** The heaviest single blow, supposing that `fallen` has been taken from its owner first. */
  against(land: Land, fallen?: Land): Threat {
    let heaviest = NO_THREAT;
    for (const base of land.neighbours) {
      if (base === fallen || !this.rivals.has(base.owner)) continue;
      const threat = this.musterWithout(base, fallen);
      if (threat.might > heaviest.might) heaviest = threat;
    }
    return heaviest;
  }

  private musterWithout(base: Land, fallen?: Land): Threat {
    const muster = memo(this.musters, base, () => musterAt(base));
    if (fallen?.owner !== base.owner || !base.neighbours.includes(fallen)) return muster;
    return { might: muster.might - mobileMight(fallen), choices: muster.choices + 1 };
  }
}

/** Its own garrison, and all that could march in and still invade. */
function musterAt(base: Land): Threat {
  const nearby = sumOf(base.neighbours, (next) => (next.owner === base.owner ? mobileMight(next) : 0));
  return { might: base.might + base.recruits + nearby, choices: foreignNeighbours(base).length };
}

function mobileMight({ troops, recruits }: Land): number {
  return recruits + sumOf(troops, ({ type, might }) => (type.movement >= 2 * STEP_COST ? might : 0));
}
