/** A province's id, or for a fleet in a province with several coasts, the id and the coast: `SPA/NC`. */
export type Place = string;

export type UnitKind = 'army' | 'fleet';

export interface Unit {
  readonly power: string;
  readonly kind: UnitKind;
  readonly at: Place;
}

export interface Power {
  readonly id: string;
  readonly name: string;
  readonly adjective: string;
  /** As `#rrggbb`. The standard board was released without colours, and the console knows them. */
  readonly colour?: string;
}

export interface Province {
  readonly id: string;
  readonly name: string;
  readonly terrain: 'land' | 'coast' | 'sea';
  readonly centre?: true;
  /** The power that may build there. */
  readonly home?: string;
  /** Other ways in which players write it. */
  readonly aliases?: readonly string[];
  /** Where it lies on a host's own map, rightwards and downwards, in any unit. The rules do not ask. */
  readonly at?: readonly [x: number, y: number];
}

/** It can be crossed both ways. */
export type Border = readonly [Place, Place];

/** All that the rules know of a map. A game's first event pins it. */
export interface Board {
  readonly id: string;
  /** Absent from the standard board. */
  readonly name?: string;
  readonly powers: readonly Power[];
  readonly provinces: readonly Province[];
  readonly borders: Readonly<Record<UnitKind, readonly Border[]>>;
  readonly firstYear: number;
  /** For a board that opens before AD 1: the year BC that its phases count as year 1. */
  readonly epoch?: number;
  readonly units: readonly Unit[];
  readonly centresToWin: number;
}

export function provinceOf(place: Place): string {
  const slash = place.indexOf('/');
  return slash < 0 ? place : place.slice(0, slash);
}

export function coastOf(place: Place): string | undefined {
  return place.split('/')[1];
}
