import { distance, type Box, type Label, type Point } from '@annales/atlas';
import { distancesFrom } from '../geometry/distances';
import { NOBODY, type Grid } from '../geometry/grid';
import { SIDES } from '../geometry/march';
import type { Territory } from '../table/table';
import { TableError } from '../table/table-error';
import { covers, footprintOf, samplesOf, widthOfName, type Footprint } from './label-boxes';

const PENALTY = {
  side: { below: 0, right: 0.35, left: 0.45 },
  eachPixelOffCentre: 0.016,
  eachPixelCramped: 0.08,
  sampleAtSea: 0.03,
  sampleOnOtherLand: 0.2,
  sampleUnderFrame: 9,
  coveringLandmark: 1,
};
const WORD_SIDES = ['below', 'right', 'left'] as const;
const ROOM = { least: 9, comfortable: 16 };
const SPOT_SPACING = 2;
const MOST_SPOTS = 2000;

export interface Ground {
  readonly land: Grid;
  readonly owners: Grid;
  readonly margin: number;
  /** Points that words should leave in view. */
  readonly landmarks: readonly Point[];
  /** Labels that the table places itself. */
  readonly fixed: readonly Label[];
}

interface Spot {
  readonly at: Point;
  /** The distance to the edge of its region. */
  readonly room: number;
}

/** One way to label a region, and its cost before other labels are counted. */
export interface Option {
  readonly label: Label;
  readonly whole: Footprint;
  readonly name: Footprint;
  readonly cost: number;
}

export function isUnderFrame({ x, y }: Point, { land, margin }: Pick<Ground, 'land' | 'margin'>): boolean {
  return Math.min(x, y, land.width - x, land.height - y) < margin;
}

/** Where each region's token could stand, the roomiest first. */
export function spotsOf(regions: readonly Territory[], ground: Ground): Spot[][] {
  const owners = ground.owners.map((owner, x, y) => (isUnderFrame({ x, y }, ground) ? NOBODY : owner));
  const isEdge = (x: number, y: number): boolean =>
    SIDES.some((side) => owners.at(x + side.x, y + side.y) !== owners.at(x, y));
  const spots = regions.map((): Spot[] => []);
  distancesFrom(owners, isEdge).forEach((room, x, y) => {
    const isSpot = room > 0 && x % SPOT_SPACING === 0 && y % SPOT_SPACING === 0;
    if (isSpot) spots[owners.at(x, y)]?.push({ at: { x, y }, room });
  });
  return spots.map((list) => list.sort((one, other) => other.room - one.room));
}

export function optionsFor(
  region: Territory,
  owner: number,
  spots: readonly Spot[],
  ground: Ground,
): Option[] {
  const [centre] = spots;
  if (!centre) throw new TableError(`${region.name} is too small to hold a label.`, region.line);
  const width = widthOfName(region.name);
  const fixed = ground.fixed.find((label) => label.region === region.id);
  if (fixed) {
    return [
      {
        label: fixed,
        whole: footprintOf(fixed, width, 'whole'),
        name: footprintOf(fixed, width, 'name'),
        cost: 0,
      },
    ];
  }
  const roomy = spots
    .filter(({ room }) => room >= Math.min(ROOM.least, centre.room - 1))
    .slice(0, MOST_SPOTS);

  return roomy.flatMap((spot) =>
    WORD_SIDES.map((side) => {
      const label = { region: region.id, at: spot.at, side };
      const whole = footprintOf(label, width, 'whole');
      const cost =
        PENALTY.side[side] + awkwardness(spot, whole.words, centre.at) + spill(whole.words, owner, ground);
      return { label, whole, name: footprintOf(label, width, 'name'), cost };
    }),
  );
}

function awkwardness({ at, room }: Spot, words: Box, centre: Point): number {
  const middle = {
    x: (at.x + words.left + words.width / 2) / 2,
    y: (at.y + words.top + words.height / 2) / 2,
  };
  const cramped = Math.max(0, ROOM.comfortable - room);
  return distance(middle, centre) * PENALTY.eachPixelOffCentre + cramped * PENALTY.eachPixelCramped;
}

function spill(words: Box, owner: number, ground: Ground): number {
  const costAt = (sample: Point): number => {
    if (isUnderFrame(sample, ground)) return PENALTY.sampleUnderFrame;
    if (!ground.land.under(sample)) return PENALTY.sampleAtSea;
    return ground.owners.under(sample) === owner ? 0 : PENALTY.sampleOnOtherLand;
  };
  const covered = ground.landmarks.filter((landmark) => covers(words, landmark)).length;
  return samplesOf(words).reduce((sum, sample) => sum + costAt(sample), covered * PENALTY.coveringLandmark);
}
