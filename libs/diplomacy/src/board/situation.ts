import type { Board, Place, Unit } from './board';
import { type Area, Geography } from './geography';
import type { Phase } from './phase';

export interface Dislodged extends Unit {
  /** Where it may go. Never empty: a unit with nowhere to go is disbanded at once. */
  readonly retreats: readonly Place[];
}

/** What stands on the board as a phase opens. */
export interface Position {
  readonly phase: Phase;
  readonly units: readonly Unit[];
  readonly dislodged: readonly Dislodged[];
  /** The owner of each supply centre that has one. */
  readonly centres: Readonly<Record<string, string>>;
}

export function openingOf({ firstYear, units, provinces }: Board): Position {
  const centres = Object.fromEntries(provinces.flatMap(({ id, home }) => (home ? [[id, home]] : [])));
  return { phase: `S${firstYear}M`, units, dislodged: [], centres };
}

/** A position on its board, indexed. */
export class Situation {
  readonly geography: Geography;
  private readonly occupants: (Unit | undefined)[];

  constructor(
    readonly board: Board,
    readonly position: Position,
  ) {
    this.geography = Geography.of(board);
    this.occupants = new Array<Unit | undefined>(board.provinces.length);
    for (const unit of position.units) this.occupants[this.geography.area(unit.at).index] = unit;
  }

  unitIn(area: Area): Unit | undefined {
    return this.occupants[area.index];
  }

  dislodgedFrom(area: Area): Dislodged | undefined {
    return this.position.dislodged.find(({ at }) => this.geography.area(at) === area);
  }

  unitsOf(power: string): Unit[] {
    return this.position.units.filter((unit) => unit.power === power);
  }

  centresOf(power: string): Area[] {
    return this.geography.centres.filter(({ id }) => this.position.centres[id] === power);
  }

  /** The home centres that it still owns, and that are empty. */
  buildSitesOf(power: string): Area[] {
    return this.centresOf(power).filter((area) => area.home === power && !this.unitIn(area));
  }

  /** How many units it can build in a winter or, below zero, must disband. */
  adjustmentOf(power: string): number {
    const surplus = this.centresOf(power).length - this.unitsOf(power).length;
    return surplus > 0 ? Math.min(surplus, this.buildSitesOf(power).length) : surplus;
  }
}
