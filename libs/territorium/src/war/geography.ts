import type { Region } from '@annales/atlas';

/** Everyone knows the map. Fog hides only who is on it. */
export interface WarMap {
  readonly seed: string;
  readonly territories: readonly Region[];
}

/** A territory's place in the map's list. States and views keep their lists in the same order. */
export type Place = number;

const KNOWN = new WeakMap<WarMap, Geography>();

/** A map made ready for looking things up. */
export class Geography {
  private readonly places: ReadonlyMap<string, Place>;
  private readonly neighbours: readonly (readonly Place[])[];
  private readonly surroundings = new Map<string, ReadonlyMap<Place, number>>();

  private constructor(private readonly map: WarMap) {
    this.places = new Map(map.territories.map(({ id }, place) => [id, place]));
    this.neighbours = map.territories.map(({ neighbours }) => neighbours.map((id) => this.placeOf(id)));
  }

  static of(map: WarMap): Geography {
    const geography = KNOWN.get(map) ?? new Geography(map);
    KNOWN.set(map, geography);
    return geography;
  }

  has(id: string): boolean {
    return this.places.has(id);
  }

  placeOf(id: string): Place {
    const place = this.places.get(id);
    if (place === undefined) throw new RangeError(`There is no territory "${id}".`);
    return place;
  }

  at(place: Place): Region {
    const territory = this.map.territories[place];
    if (!territory) throw new RangeError(`The map has no place ${place}.`);
    return territory;
  }

  nameOf(id: string): string {
    return this.at(this.placeOf(id)).name;
  }

  neighboursOf(place: Place): readonly Place[] {
    return this.neighbours[place] ?? [];
  }

  /** The steps to each place from the nearest of `sources`, nearest first. */
  stepsFrom(sources: readonly Place[], limit = Infinity): Map<Place, number> {
    const steps = new Map(sources.map((place) => [place, 0]));
    for (const [place, taken] of steps) {
      if (taken >= limit) break;
      for (const next of this.neighboursOf(place)) if (!steps.has(next)) steps.set(next, taken + 1);
    }
    return steps;
  }

  around(place: Place, limit: number): ReadonlyMap<Place, number> {
    const key = `${place}/${limit}`;
    const steps = this.surroundings.get(key) ?? this.stepsFrom([place], limit);
    this.surroundings.set(key, steps);
    return steps;
  }
}
