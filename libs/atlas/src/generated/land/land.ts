import { diceFromSeed, type Dice } from '@annales/engine';
import { Frontier } from './frontier';
import { heightsOn } from './heights';
import { Lattice } from './lattice';
import { growPatch, type PatchPlan } from './patch';

export const REGION_COUNTS = { least: 8, most: 500 };

/** What a cell may hold besides the number of a region. */
export const WATER = -1;
export const MOUNTAINS = -2;
const FREE = -3;

const REGION_CELLS = { least: 7, spread: 16 };
/** The lattice has over twice the room that the land needs, so that its rim does not shape the coast. */
const ROOM = { perRegion: 38, spare: 120 };
const BARRIER = { chance: 0.2, leastCells: 7, spread: 9, mountainShare: 0.65 };
/** With fewer regions than this, a barrier could shut the land in. */
const FIRST_BARRIER = 3;

export interface Land {
  readonly lattice: Lattice;
  /** For each cell, the number of its region, or `WATER` or `MOUNTAINS`. */
  readonly holders: Int16Array;
  /** The cells of each region. */
  readonly regions: readonly (readonly number[])[];
}

/** Lays down one region after another, each against an earlier one, so that there can be no island. */
class Growth {
  private readonly holders: Int16Array;
  private readonly regions: number[][] = [];
  private readonly ranges: number[][] = [];
  private readonly frontier: Frontier;

  constructor(
    private readonly lattice: Lattice,
    private readonly dice: Dice,
  ) {
    this.holders = new Int16Array(lattice.size).map((_, cell) => (lattice.isRim(cell) ? WATER : FREE));
    this.frontier = new Frontier(heightsOn(lattice, dice));
    this.frontier.offer(lattice.middle);
  }

  /** Gives nothing if barriers shut the land in before it is whole. */
  growTo(count: number): Land | undefined {
    while (this.regions.length < count) {
      const start = this.frontier.takeHighest();
      if (start === undefined) return undefined;
      if (this.isFree(start)) this.growFrom(start);
    }
    for (const range of this.ranges) this.sinkIfIdle(range);
    const holders = this.holders.map((holder) => (holder === FREE ? WATER : holder));
    return { lattice: this.lattice, holders, regions: this.regions };
  }

  private readonly isFree = (cell: number): boolean => this.holders[cell] === FREE;

  private growFrom(start: number): void {
    const patch = this.patchAt(start, this.planRegion());
    if (patch.length < REGION_CELLS.least) this.annex(patch);
    else if (this.regions.length >= FIRST_BARRIER && this.dice.fraction() < BARRIER.chance) this.bar(start);
    else this.settle(patch, this.regions.length);
  }

  private planRegion(): PatchPlan {
    const largeness = this.dice.fraction();
    const cells = REGION_CELLS.least + Math.round(REGION_CELLS.spread * largeness * largeness);
    return { cells, stretch: 1 + 0.35 * this.dice.fraction() };
  }

  private patchAt(start: number, plan: PatchPlan): number[] {
    return growPatch(this.lattice, this.isFree, start, plan, this.dice);
  }

  /** A pocket too small for a region goes to the neighbour that holds most of its edge. */
  private annex(pocket: readonly number[]): void {
    const edge = pocket.flatMap((cell) => this.lattice.around(cell));
    const claims = edge.map((cell) => this.holders[cell] ?? WATER).filter((holder) => holder >= 0);
    const shareOf = (region: number): number => claims.filter((claim) => claim === region).length;
    const heir = claims.reduce((best, claim) => (shareOf(claim) > shareOf(best) ? claim : best));
    this.settle(pocket, heir);
  }

  /** A range or a long water, which later regions must go round. */
  private bar(start: number): void {
    const isRange = this.dice.fraction() < BARRIER.mountainShare;
    const plan = { cells: BARRIER.leastCells + this.dice.below(BARRIER.spread), stretch: isRange ? 3 : 2 };
    const patch = this.patchAt(start, plan);
    for (const cell of patch) this.holders[cell] = isRange ? MOUNTAINS : WATER;
    if (isRange) this.ranges.push(patch);
  }

  /** A range that the land never grew round would only jut out to sea. */
  private sinkIfIdle(range: readonly number[]): void {
    const edge = range.flatMap((cell) => this.lattice.around(cell)).filter((cell) => !range.includes(cell));
    const settled = edge.filter((cell) => (this.holders[cell] ?? WATER) >= 0);
    if (2 * settled.length > edge.length) return;
    for (const cell of range) this.holders[cell] = WATER;
  }

  private settle(cells: readonly number[], region: number): void {
    this.regions[region] = [...(this.regions[region] ?? []), ...cells];
    for (const cell of cells) this.holders[cell] = region;
    for (const cell of cells) {
      for (const next of this.lattice.around(cell)) {
        if (this.isFree(next)) this.frontier.offer(next);
      }
    }
  }
}

export function raiseLand(seed: string, count: number): Land {
  const { least, most } = REGION_COUNTS;
  if (!Number.isInteger(count) || count < least || count > most) {
    throw new RangeError(`A map has from ${least} to ${most} regions, not ${count}.`);
  }
  const dice = diceFromSeed(`land ${count} ${seed}`);
  const lattice = new Lattice(count * ROOM.perRegion + ROOM.spare);
  let land: Land | undefined;
  while (!land) land = new Growth(lattice, dice).growTo(count);
  return land;
}
