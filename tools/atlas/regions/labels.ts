import { distance, type Label, type Point } from '@annales/atlas';
import { distancesFrom } from '../geometry/distances';
import { NOBODY, type Grid } from '../geometry/grid';
import { SIDES } from '../geometry/march';
import type { Territory } from '../table/table';
import { TableError } from '../table/table-error';
import {
  samplesOf,
  squareAround,
  TOKEN_RADIUS,
  touch,
  widthOfWords,
  wordsBox,
  type Box,
} from './label-boxes';

const PENALTY = {
  side: { below: 0, right: 0.35, left: 0.45 },
  eachPixelOffCentre: 0.016,
  eachPixelCramped: 0.06,
  sampleAtSea: 0.03,
  sampleOnOtherLand: 0.2,
  sampleUnderFrame: 9,
  coveringLandmark: 1,
  touchingLabel: 30,
};
const WORD_SIDES = ['below', 'right', 'left'] as const;
const COMFORTABLE_ROOM = TOKEN_RADIUS + 4;
const SPOT_SPACING = 2;
const MOST_SPOTS = 2000;

export interface Ground {
  readonly land: Grid;
  readonly owners: Grid;
  readonly margin: number;
  /** Points that words should leave in view. */
  readonly landmarks: readonly Point[];
}

interface Spot extends Point {
  /** The distance to the edge of its region. */
  readonly room: number;
}

/** Labels the smallest regions first, as they have the least choice. */
export function placeLabels(regions: readonly Territory[], ground: Ground): Label[] {
  const spots = spotsOf(regions, ground);
  const smallestFirst = regions
    .map((region, owner) => ({ region, owner, spots: spots[owner] ?? [] }))
    .sort((one, other) => one.spots.length - other.spots.length);

  const taken: Box[] = [];
  const placed = smallestFirst.map(({ region, owner, spots }) => {
    const [centre] = spots;
    if (!centre) throw new TableError(`${region.name} is too small to hold a label.`, region.line);
    const width = widthOfWords(region.name);
    const options = spots
      .filter(({ room }) => room >= Math.min(TOKEN_RADIUS - 3, centre.room - 1))
      .slice(0, MOST_SPOTS)
      .flatMap((spot) => WORD_SIDES.map((side) => ({ spot, side, words: wordsBox(spot, side, width) })))
      .map((option) => {
        const boxes = [squareAround(option.spot, TOKEN_RADIUS), option.words];
        const clashes = taken.filter((other) => boxes.some((box) => touch(box, other))).length;
        const cost = awkwardness(option, centre) + spill(option.words, owner, ground);
        return { ...option, boxes, cost: cost + clashes * PENALTY.touchingLabel };
      });
    const { spot, side, boxes } = options.reduce((best, option) => (option.cost < best.cost ? option : best));
    taken.push(...boxes);
    return { owner, label: { region: region.id, at: { x: spot.x, y: spot.y }, side } };
  });
  return placed.sort((one, other) => one.owner - other.owner).map(({ label }) => label);
}

function isUnderFrame({ x, y }: Point, { land, margin }: Ground): boolean {
  return Math.min(x, y, land.width - x, land.height - y) < margin;
}

/** Where each region's token could stand, the roomiest first. */
function spotsOf(regions: readonly Territory[], ground: Ground): Spot[][] {
  const owners = ground.owners.map((owner, x, y) => (isUnderFrame({ x, y }, ground) ? NOBODY : owner));
  const isEdge = (x: number, y: number): boolean =>
    SIDES.some((side) => owners.at(x + side.x, y + side.y) !== owners.at(x, y));
  const spots = regions.map((): Spot[] => []);
  distancesFrom(owners, isEdge).forEach((room, x, y) => {
    if (room > 0 && x % SPOT_SPACING === 0 && y % SPOT_SPACING === 0)
      spots[owners.at(x, y)]?.push({ x, y, room });
  });
  return spots.map((list) => list.sort((one, other) => other.room - one.room));
}

function awkwardness(
  { spot, side, words }: { spot: Spot; side: Label['side']; words: Box },
  centre: Point,
): number {
  const middle = {
    x: (spot.x + words.left + words.width / 2) / 2,
    y: (spot.y + words.top + words.height / 2) / 2,
  };
  const cramped = Math.max(0, COMFORTABLE_ROOM - spot.room);
  return (
    PENALTY.side[side] +
    distance(middle, centre) * PENALTY.eachPixelOffCentre +
    cramped * PENALTY.eachPixelCramped
  );
}

function spill(words: Box, owner: number, ground: Ground): number {
  const costAt = (sample: Point): number => {
    if (isUnderFrame(sample, ground)) return PENALTY.sampleUnderFrame;
    if (!ground.land.under(sample)) return PENALTY.sampleAtSea;
    return ground.owners.under(sample) === owner ? 0 : PENALTY.sampleOnOtherLand;
  };
  const covered = ground.landmarks.filter((landmark) => touch(words, squareAround(landmark, 0))).length;
  return samplesOf(words).reduce((sum, sample) => sum + costAt(sample), covered * PENALTY.coveringLandmark);
}
