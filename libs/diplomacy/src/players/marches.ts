import type { Place, Unit, UnitKind } from '../board/board';
import type { Area, Geography } from '../board/geography';

export type Stance = Pick<Unit, 'kind' | 'at'>;

/** A sea counts for this many moves of an army, because a fleet has to be brought to it. */
const SEA_CROSSING = 2;

const known = new WeakMap<Geography, Marches>();

/** How far armies and fleets are from each area of an empty board. */
export class Marches {
  private readonly tables: Record<UnitKind, Map<Place, number[]>> = { army: new Map(), fleet: new Map() };
  private readonly landmasses = new Map<Area, Area[]>();

  private constructor(private readonly geography: Geography) {}

  static of(geography: Geography): Marches {
    const marches = known.get(geography) ?? new Marches(geography);
    known.set(geography, marches);
    return marches;
  }

  /** By area, the fewest moves that lead there: Infinity where the unit can never go. */
  from({ kind, at }: Stance): readonly number[] {
    const table = this.tables[kind].get(at) ?? (kind === 'army' ? this.march(at) : this.sail(at));
    this.tables[kind].set(at, table);
    return table;
  }

  /** The areas that an army can walk to from one. */
  landmassOf(area: Area): readonly Area[] {
    const { geography } = this;
    const landmass =
      this.landmasses.get(area) ?? [...this.spread('army', area.id).keys()].map((at) => geography.area(at));
    this.landmasses.set(area, landmass);
    return landmass;
  }

  private march(start: Place): number[] {
    const { geography } = this;
    const origin = geography.area(start);
    const moves = geography.areas.map((area) => (area === origin ? 0 : Infinity));
    const reached = [origin];
    for (const area of reached) {
      for (const next of area.neighbours) {
        const total = (moves[area.index] ?? 0) + (next.terrain === 'sea' ? SEA_CROSSING : 1);
        if (total >= (moves[next.index] ?? 0)) continue;
        moves[next.index] = total;
        reached.push(next);
      }
    }
    return moves;
  }

  private sail(start: Place): number[] {
    const moves = this.geography.areas.map(() => Infinity);
    for (const [place, total] of this.spread('fleet', start)) {
      const { index } = this.geography.area(place);
      moves[index] = Math.min(moves[index] ?? total, total);
    }
    return moves;
  }

  private spread(kind: UnitKind, start: Place): Map<Place, number> {
    const moves = new Map([[start, 0]]);
    for (const [at, total] of moves) {
      for (const next of this.geography.stepsOf({ kind, at })) {
        if (!moves.has(next)) moves.set(next, total + 1);
      }
    }
    return moves;
  }
}
