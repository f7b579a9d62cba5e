import {
  type Board,
  coastOf,
  type Place,
  type Power,
  type Province,
  type Unit,
  type UnitKind,
} from './board';

const COAST_NAMES: Readonly<Partial<Record<string, string>>> = {
  NC: 'north coast',
  EC: 'east coast',
  SC: 'south coast',
  WC: 'west coast',
};

/** A province, with what follows from the borders. */
export interface Area extends Province {
  /** Its place in the board's list, by which tables of areas are kept. */
  readonly index: number;
  /** Where a fleet can stand in it, if it has several coasts. */
  readonly coasts: Place[];
  /** For an army or a fleet. */
  readonly neighbours: Area[];
}

type Mover = Pick<Unit, 'kind' | 'at'>;

/** Where a unit can go by itself from some place. */
interface Exits {
  readonly places: Place[];
  readonly areas: Area[];
}

const NOWHERE: readonly Place[] = [];
const known = new WeakMap<Board, Geography>();

/** A board, indexed for the questions that the rules ask of it. */
export class Geography {
  readonly areas: readonly Area[];
  readonly centres: readonly Area[];
  private readonly byPlace = new Map<Place, Area>();
  private readonly armyExits = new Map<Place, Exits>();
  private readonly fleetExits = new Map<Place, Exits>();

  private constructor(readonly board: Board) {
    this.areas = board.provinces.map(({ id, name, terrain, centre, home, aliases }, index) => {
      return { id, name, terrain, centre, home, aliases, index, coasts: [], neighbours: [] };
    });
    this.centres = this.areas.filter(({ centre }) => centre);
    for (const area of this.areas) this.byPlace.set(area.id, area);
    // An island has no border for an army, but one can be built or landed there.
    for (const { id } of this.areas.filter(({ terrain }) => terrain !== 'sea'))
      this.armyExits.set(id, { places: [], areas: [] });
    for (const kind of ['army', 'fleet'] as const) {
      for (const [one, other] of board.borders[kind]) {
        this.connect(kind, one, other);
        this.connect(kind, other, one);
      }
    }
  }

  static of(board: Board): Geography {
    const geography = known.get(board) ?? new Geography(board);
    known.set(board, geography);
    return geography;
  }

  has(place: Place): boolean {
    return this.byPlace.has(place);
  }

  area(place: Place): Area {
    const area = this.byPlace.get(place);
    if (!area) throw new RangeError(`The board has no place "${place}".`);
    return area;
  }

  power(id: string): Power {
    const power = this.board.powers.find((candidate) => candidate.id === id);
    if (!power) throw new RangeError(`The board has no power "${id}".`);
    return power;
  }

  /** "Spain (north coast)" */
  nameOf(place: Place): string {
    const coast = coastOf(place);
    const { name } = this.area(place);
    return coast === undefined ? name : `${name} (${COAST_NAMES[coast] ?? coast})`;
  }

  canStand({ kind, at }: Mover): boolean {
    return this.exitsOf(kind).has(at);
  }

  /** Where a unit can go by itself. */
  stepsOf({ kind, at }: Mover): readonly Place[] {
    return this.exitsOf(kind).get(at)?.places ?? NOWHERE;
  }

  /** The places in an area that a unit can go to by itself: none, one, or two coasts. */
  stepsInto(unit: Mover, area: Area): Place[] {
    return this.stepsOf(unit).filter((place) => this.byPlace.get(place) === area);
  }

  reaches({ kind, at }: Mover, area: Area): boolean {
    return this.exitsOf(kind).get(at)?.areas.includes(area) ?? false;
  }

  /** By area, the fewest borders of any kind to the nearest of some areas. */
  distancesTo(goals: readonly Area[]): number[] {
    const distances = this.areas.map((area) => (goals.includes(area) ? 0 : Infinity));
    const reached = [...goals];
    for (const area of reached) {
      for (const next of area.neighbours.filter(({ index }) => distances[index] === Infinity)) {
        distances[next.index] = (distances[area.index] ?? 0) + 1;
        reached.push(next);
      }
    }
    return distances;
  }

  private exitsOf(kind: UnitKind): Map<Place, Exits> {
    return kind === 'army' ? this.armyExits : this.fleetExits;
  }

  private connect(kind: UnitKind, from: Place, to: Place): void {
    const [here, there] = [this.admit(from), this.admit(to)];
    const exits = this.exitsOf(kind).get(from) ?? { places: [], areas: [] };
    exits.places.push(to);
    exits.areas.push(there);
    this.exitsOf(kind).set(from, exits);
    if (!here.neighbours.includes(there)) here.neighbours.push(there);
  }

  private admit(place: Place): Area {
    const [id = ''] = place.split('/');
    const area = this.area(id);
    if (!this.byPlace.has(place)) area.coasts.push(place);
    this.byPlace.set(place, area);
    return area;
  }
}
