import { type Checked, pass, refuse, unknownOption } from '@annales/engine';

export const TERRITORIES = { least: 8, usual: 40, most: 500 } as const;
const LONGEST_SEED = 60;
const LEAST_SEATS = 2;
const NAMES = ['territories', 'map'];

export interface TerritoriumOptions {
  readonly territories: number;
  /** The map's seed. Null to have one drawn. */
  readonly map: string | null;
}

export function readOptions(
  chosen: Readonly<Record<string, unknown>>,
  seats: number,
): Checked<TerritoriumOptions> {
  const unknown = unknownOption(chosen, NAMES);
  if (unknown) return unknown;
  if (seats < LEAST_SEATS) return refuse('wrong-seat-count', 'Territorium needs two to eight players.');
  const territories = readTerritories(chosen.territories ?? TERRITORIES.usual);
  if (!territories.ok) return territories;
  const map = readSeed(chosen.map ?? '');
  return map.ok ? pass({ territories: territories.value, map: map.value }) : map;
}

/** A command line gives it as text. */
function readTerritories(chosen: unknown): Checked<number> {
  const { least, most } = TERRITORIES;
  const count = typeof chosen === 'string' && /^\s*\d+\s*$/.test(chosen) ? Number(chosen) : chosen;
  if (typeof count === 'number' && Number.isInteger(count) && count >= least && count <= most)
    return pass(count);
  const detail = `territories must be a whole number from ${least} to ${most}, not ${JSON.stringify(chosen)}.`;
  return refuse('bad-option', detail);
}

/** Seeds are passed on by hand, so letter case and spacing make no difference. */
function readSeed(chosen: unknown): Checked<string | null> {
  if (typeof chosen !== 'string' && typeof chosen !== 'number') {
    return refuse('bad-option', 'map must be a word or a number: the seed of the map.');
  }
  const seed = String(chosen).trim().toLowerCase().normalize().replaceAll(/\s+/g, ' ');
  if (/[\p{Cc}\p{Cs}]/u.test(seed)) return refuse('bad-option', 'map may not hold control characters.');
  if (Array.from(seed).length > LONGEST_SEED) {
    return refuse('bad-option', `map may be ${LONGEST_SEED} characters long at most.`);
  }
  return pass(seed || null);
}
