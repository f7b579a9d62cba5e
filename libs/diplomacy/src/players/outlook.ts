import type { Unit } from '../board/board';
import type { Area } from '../board/geography';
import { isAutumn } from '../board/phase';
import type { Situation } from '../board/situation';
import { Marches, type Stance } from './marches';

// Everything is valued in hundredths of a centre.

/** For standing in a centre as the season ends. Only in autumn does that win it. */
const PRIZE = { spring: 40, autumn: 100 };
/** How strongly a centre draws units towards it. */
const LURE = { neutral: 17, rival: 12, home: 19, invaded: 15, threatened: 7 };
/** How much each of its defenders puts a power off a centre. */
const DETERRENCE = 0.3;
/** A centre's lure is multiplied by this much, from one that is remote to one that lies among the power's own. */
const COHESION = { least: 0.5, most: 1.25, perNeighbour: 0.33 };
/** By distance, the share of a centre's lure that is felt. */
const NEARNESS = [1, 0.8, 0.4, 0.2, 0.1, 0.05, 0.025];
/** For each move to the nearest centre that could be won, so that no unit idles in the rear. */
const REAR_COST = 4;
const FARTHEST = 12;
/** For a fleet beside an army that cannot walk to any centre worth winning. */
const FERRY = 14;
/** Against standing in a home centre when a build is due. */
const BLOCKED_BUILD = 25;
/** A home centre is also a place to build. */
const HOME_FACTOR = 1.25;
/** How likely a rival is to walk into an empty centre beside it. */
const RAID_CHANCE = 0.6;

/** What the places on the board are worth to one power, in this season. */
export class Outlook {
  readonly units: readonly Unit[];
  readonly centres: readonly Area[];
  private readonly marches: Marches;
  private readonly threats: Unit[][];
  private readonly wanted: readonly Area[];
  private readonly lures: readonly { readonly area: Area; readonly lure: number }[];
  private readonly stranded: readonly Area[];
  private readonly isAutumn: boolean;

  constructor(
    readonly situation: Situation,
    readonly power: string,
  ) {
    const { geography, position } = situation;
    this.marches = Marches.of(geography);
    this.isAutumn = isAutumn(position.phase);
    this.units = situation.unitsOf(power);
    this.centres = situation.centresOf(power);
    this.threats = threatsTo(situation, power);
    this.wanted = geography.areas.filter((area) => this.wants(area));
    const guarded = this.centres.filter((area) => this.isContested(area));
    this.lures = [...this.wanted, ...guarded].map((area) => ({ area, lure: this.lureOf(area) }));
    this.stranded = this.units
      .filter(({ kind }) => kind === 'army')
      .map(({ at }) => geography.area(at))
      .filter((area) => !this.marches.landmassOf(area).some((other) => this.wants(other)));
  }

  owns({ id }: Area): boolean {
    return this.situation.position.centres[id] === this.power;
  }

  wants(area: Area): boolean {
    return area.centre === true && !this.owns(area);
  }

  foeIn(area: Area): Unit | undefined {
    const unit = this.situation.unitIn(area);
    return unit?.power === this.power ? undefined : unit;
  }

  /** The other powers' units that could step into an area. */
  foesBeside({ index }: Area): readonly Unit[] {
    return this.threats[index] ?? [];
  }

  isContested(area: Area): boolean {
    return this.foesBeside(area).length > 0 || this.foeIn(area) !== undefined;
  }

  /** What is won or lost with a centre. */
  prizeOf({ home }: Area): number {
    return (this.isAutumn ? PRIZE.autumn : PRIZE.spring) * (home === this.power ? HOME_FACTOR : 1);
  }

  /** The pull of all the centres that a unit could go on to win or defend. */
  prospectsOf(stance: Stance): number {
    const moves = this.marches.from(stance);
    return this.lures.reduce((sum, { area, lure }) => sum + lure * nearnessAt(moves[area.index]), 0);
  }

  /** Of having a unit there as the season ends, apart from what it keeps out. */
  worthOf(stance: Stance): number {
    const area = this.situation.geography.area(stance.at);
    const prize = this.wants(area) ? this.prizeOf(area) : 0;
    const duties = (this.isFerry(area) ? FERRY : 0) - (this.blocksBuild(area) ? BLOCKED_BUILD : 0);
    return prize + duties + this.prospectsOf(stance) - REAR_COST * this.movesToFront(stance);
  }

  /** Of keeping the other powers out of an area, without knowing their orders. */
  guardOf(area: Area): number {
    if (!this.owns(area) || !this.isContested(area)) return 0;
    return this.prizeOf(area) * (this.foeIn(area) ? 1 : RAID_CHANCE);
  }

  /** Its worth, with what it keeps out. */
  valueOf(stance: Stance): number {
    return this.worthOf(stance) + this.guardOf(this.situation.geography.area(stance.at));
  }

  private lureOf(area: Area): number {
    if (this.owns(area)) return this.foeIn(area) ? LURE.invaded : LURE.threatened;
    const owner = this.situation.position.centres[area.id];
    const abroad = owner === undefined ? LURE.neutral : LURE.rival;
    const lure = area.home === this.power ? LURE.home : abroad;
    const defenders =
      this.foesBeside(area).filter(({ power }) => power === owner).length + (this.foeIn(area) ? 1 : 0);
    return (lure * this.cohesionOf(area)) / (1 + DETERRENCE * defenders);
  }

  private cohesionOf({ id }: Area): number {
    const moves = this.marches.from({ kind: 'army', at: id });
    const neighbours = this.centres.reduce((sum, { index }) => sum + nearnessAt(moves[index]), 0);
    return Math.min(COHESION.most, COHESION.least + COHESION.perNeighbour * neighbours);
  }

  private movesToFront(stance: Stance): number {
    const moves = this.marches.from(stance);
    return this.wanted.reduce((least, { index }) => Math.min(least, moves[index] ?? least), FARTHEST);
  }

  private isFerry(area: Area): boolean {
    return area.terrain === 'sea' && this.stranded.some((shore) => shore.neighbours.includes(area));
  }

  private blocksBuild(area: Area): boolean {
    if (!this.isAutumn || area.home !== this.power || !this.owns(area)) return false;
    const occupied = this.wanted.filter((centre) => this.situation.unitIn(centre)?.power === this.power);
    return this.centres.length + occupied.length > this.units.length;
  }
}

function nearnessAt(distance = Infinity): number {
  return distance < NEARNESS.length ? (NEARNESS[distance] ?? 0) : 0;
}

function threatsTo({ geography, position }: Situation, power: string): Unit[][] {
  const threats = geography.areas.map((): Unit[] => []);
  for (const foe of position.units.filter((unit) => unit.power !== power)) {
    const areas = new Set(geography.stepsOf(foe).map((place) => geography.area(place)));
    for (const { index } of areas) threats[index]?.push(foe);
  }
  return threats;
}
