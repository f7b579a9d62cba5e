import { bestOf } from '@annales/engine';
import { type Land, MOUNTAINS, WATER } from '../generated/land/land';
import { CELL, Lattice } from '../generated/land/lattice';
import { distance, type Point } from '../plate/line';
import { reachFrom } from '../reach';
import { claimant } from './claims';
import type { Sheet } from './sheet';
import { keyOf, ORIGIN, type Pair, pairOf, type Sketch } from './sketch';

/** Level ground that is out of play. */
const WILDS = -4;

/** The ground runs this far past each edge of the sheet, so that no wave of the pen can bring its end into view. */
export const BLEED = 3 * CELL;
const RIM = 1.5 * CELL;
/** How remote a province's ground may be, before the open sea or the wilds begin. */
const REACH = 165;

function latticeFor({ width, height }: Sheet): Lattice {
  for (let cells = (width * height) / (CELL * CELL); ; cells *= 1.1) {
    const lattice = new Lattice(cells);
    if (lattice.width >= width + 2 * BLEED && lattice.height >= height + 2 * BLEED) return lattice;
  }
}

/** Shares out the cells of a sheet so that no two sites touch unless they are neighbours. */
export class Territory {
  readonly lattice: Lattice;
  /** The cell of each site's spot. */
  readonly seats: readonly number[];
  private readonly holders: Int16Array;
  private readonly byLand: ReadonlySet<string>;
  private readonly byWater: ReadonlySet<string>;

  constructor(
    private readonly sketch: Sketch,
    private readonly sheet: Sheet,
  ) {
    const linked = (means: string): Set<string> =>
      new Set(sketch.links.filter(({ by }) => by === means).map((link) => keyOf(pairOf(link))));
    this.byLand = linked('land');
    this.byWater = linked('water');
    this.lattice = latticeFor(sheet);
    this.holders = this.claimed();
    const cells = [...this.holders.keys()];
    this.seats = sheet.spots.map((spot) => bestOf(cells, (cell) => -distance(this.pointOf(cell), spot)) ?? 0);
    for (const [site, seat] of this.seats.entries()) this.holders[seat] = site;
    for (const cell of cells) this.partFromStrangers(cell);
    this.dropExclaves();
  }

  /** The dry ground. */
  get land(): Land {
    return this.landOf(this.holders.map((holder) => (this.isSea(holder) ? WATER : holder)));
  }

  /** The seas, each reaching a cell inland, as if they were the regions of a land. */
  get seas(): Land {
    return this.landOf(
      this.holders.map((holder, cell) => {
        const near = holder === WATER ? [] : this.lattice.around(cell).map((next) => this.holderOf(next));
        return [holder, ...near].find((other) => this.isSea(other)) ?? WILDS;
      }),
    );
  }

  /** The keys of the pairs of sites that share a border. */
  get touching(): Set<string> {
    const pairs = [...this.holders.entries()].flatMap(([cell, holder]) =>
      this.lattice.around(cell).map((next): Pair => [holder, this.holderOf(next)]),
    );
    return new Set(pairs.map(keyOf));
  }

  private landOf(holders: Int16Array): Land {
    const regions = this.seats.map((): number[] => []);
    for (const [cell, holder] of holders.entries()) regions[holder]?.push(cell);
    return { lattice: this.lattice, holders, regions };
  }

  private pointOf(cell: number): Point {
    const { x, y } = this.lattice.centreOf(cell);
    return { x: x - BLEED, y: y - BLEED };
  }

  private holderOf(cell: number): number {
    return this.holders[cell] ?? WATER;
  }

  private isSea(holder: number): boolean {
    return this.sketch.sites[holder]?.terrain === 'sea';
  }

  private claimed(): Int16Array {
    const { width, height, spots } = this.sheet;
    const claimOn = claimant(this.sketch, spots);
    const isWithin = (along: number, length: number): boolean =>
      along > RIM - BLEED && along < length + BLEED - RIM;
    return new Int16Array(this.lattice.size).map((_, cell) => {
      const point = this.pointOf(cell);
      if (!isWithin(point.x, width) || !isWithin(point.y, height)) return WATER;
      const { site, remoteness } = claimOn(point);
      if (remoteness <= REACH || this.isSea(site)) return site;
      return this.sketch.sites[site]?.terrain === 'land' ? WILDS : WATER;
    });
  }

  /** What must lie between two sites, unless they may touch. */
  private barrierBetween(pair: Pair): number | undefined {
    const key = keyOf(pair);
    if (this.byLand.has(key)) return undefined;
    if (!this.byWater.has(key)) return MOUNTAINS;
    return pair.some((site) => this.isSea(site)) ? undefined : WATER;
  }

  /** Of two cells that must not touch, the one that lies farther from its site gives way. */
  private partFromStrangers(cell: number): void {
    const remoteness = (one: number): number =>
      this.seats.includes(one)
        ? 0
        : distance(this.pointOf(one), this.sheet.spots[this.holderOf(one)] ?? ORIGIN);
    for (const next of this.lattice.around(cell)) {
      const [own, other] = [this.holderOf(cell), this.holderOf(next)];
      const barrier = own < 0 || other < 0 || own === other ? undefined : this.barrierBetween([own, other]);
      if (barrier !== undefined) this.holders[remoteness(cell) > remoteness(next) ? cell : next] = barrier;
    }
  }

  private dropExclaves(): void {
    const ownAround = (cell: number): number[] =>
      this.lattice.around(cell).filter((next) => this.holderOf(next) === this.holderOf(cell));
    const kept = new Set(this.seats.flatMap((seat) => [...reachFrom(seat, ownAround)]));
    for (const [cell, holder] of this.holders.entries()) {
      if (holder >= 0 && !kept.has(cell)) this.holders[cell] = this.isSea(holder) ? WATER : WILDS;
    }
  }
}
