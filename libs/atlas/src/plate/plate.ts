import type { PackedLine, Point } from './line';

/**
 * Runs from junction to junction. `null` is ground that is not in play.
 * Regions reach a little way out to sea, so that the coast can cut them cleanly.
 */
export interface Border {
  readonly left: string | null;
  readonly right: string | null;
  readonly line: PackedLine;
}

/** One region's stretch of a coast. The stretches of a coast, in order, close a ring. */
export interface Shore {
  readonly region: string | null;
  readonly line: PackedLine;
}

/** Where a region's token stands, and on which side of it the words fit best. */
export interface Label {
  readonly region: string;
  readonly at: Point;
  readonly side: 'below' | 'left' | 'right';
}

export interface Crossing {
  readonly from: Point;
  readonly via: Point;
  readonly to: Point;
}

export interface Lettering {
  readonly words: string;
  readonly kind: 'sea' | 'land';
  readonly size: number;
  /** Degrees clockwise. */
  readonly angle: number;
  /** The turn in degrees from the first letter to the last. */
  readonly curve: number;
  readonly at: Point;
}

/** Where a fleet stands on one of a region's separate coasts. */
export interface CoastSpot {
  readonly region: string;
  readonly coast: string;
  readonly at: Point;
}

/** What a map adds if its seas are regions too. */
export interface Waters {
  readonly seas: readonly string[];
  /** Seas reach a little way inland, so that the coast can cut them cleanly. */
  readonly borders: readonly Border[];
  /** Straits that count as land. */
  readonly bridges: readonly PackedLine[];
  readonly coasts: readonly CoastSpot[];
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** All the geometry that draws a map. */
export interface Plate {
  readonly width: number;
  readonly height: number;
  /** The width of the frame, which covers the plate's edge. */
  readonly margin: number;
  /** `north` is in degrees clockwise from straight up. */
  readonly compass: { readonly at: Point; readonly north: number };
  /** Open sea or wilderness that a legend may cover. */
  readonly legend?: Box;
  readonly labels: readonly Label[];
  readonly crossings: readonly Crossing[];
  readonly lettering: readonly Lettering[];
  readonly borders: readonly Border[];
  readonly coasts: readonly (readonly Shore[])[];
  readonly straits: readonly PackedLine[];
  readonly lakes: readonly PackedLine[];
  readonly rivers: readonly PackedLine[];
  readonly graticule: readonly PackedLine[];
  readonly waters?: Waters;
  /** Its regions end exactly at the coast, which therefore need not cut them. */
  readonly flush?: boolean;
}

/** A plate whose seas are regions too. */
export interface SeaPlate extends Plate {
  readonly waters: Waters;
}
