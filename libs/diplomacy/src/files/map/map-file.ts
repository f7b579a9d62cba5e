import type { Place, Province } from '../../board/board';

/** Within these, a map always fits in one request, and a power's orders in one command. */
export const MAP_LIMITS = {
  powers: 12,
  provinces: 160,
  centres: 100,
  /** In any one list of codes or units. */
  listed: 24,
  aliases: 8,
  nameLength: 40,
  shortNameLength: 24,
  position: 100_000,
} as const;

export const COASTS = ['NC', 'EC', 'SC', 'WC'] as const;

export type Coast = (typeof COASTS)[number];

export type CoastLists = Readonly<Partial<Record<Coast, readonly Place[]>>>;

export interface PowerEntry {
  readonly id: string;
  readonly name: string;
  readonly adjective: string;
  readonly colour?: string;
  readonly homes: readonly string[];
  /** Such as `F STP/SC`. */
  readonly units: readonly string[];
}

export interface ProvinceEntry extends Omit<Province, 'home'> {
  readonly army?: readonly string[];
  /** By coast, if it has several. */
  readonly fleet?: readonly Place[] | CoastLists;
}

/** A map as people write it, once it has been tidied. Reading it again changes nothing, so a log can hold it. */
export interface MapFile {
  readonly name: string;
  /** Such as 1066, or "431 BC". */
  readonly firstYear: number | string;
  readonly centresToWin: number;
  readonly powers: readonly PowerEntry[];
  readonly provinces: readonly ProvinceEntry[];
}

export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}
