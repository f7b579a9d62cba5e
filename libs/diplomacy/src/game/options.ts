import { type Checked, pass, refuse, unknownOption } from '@annales/engine';
import { z } from 'zod';
import type { Board } from '../board/board';
import { BOARDS, isMapName, type MapName } from '../board/boards';
import { STANDARD_BOARD } from '../board/standard';
import { boardFrom } from '../files/map/board-from';
import type { MapFile } from '../files/map/map-file';
import { readMap } from '../files/map/read-map';
import { readPosition, writePosition, type WrittenPosition } from '../files/notation';
import { shaped, within, WRITTEN_POSITION } from '../files/shapes';
import { openingOf, type Position } from '../board/situation';

const SHORTEST_SECONDS = 60;
const LONGEST_SECONDS = 14 * 86_400;

export interface HouseRules {
  /** What comes of neither ordering nor pressing Ready before a movement deadline. */
  readonly missedTurns: 'disorder' | 'forgiven';
  /** Which units go when a power disbands too few. */
  readonly missingDisbands: 'random' | 'distance';
  /** Null for a sixth of a movement phase. */
  readonly retreatSeconds: number | null;
  /** Null for a tenth of a movement phase. */
  readonly winterSeconds: number | null;
  // These two are absent when off, because a log is verified against the very options that it began with.
  readonly spying?: true;
  readonly powerUps?: true;
}

export interface DiplomacyOptions extends HouseRules {
  readonly map: MapName | MapFile;
  /** Null for the board's own opening. */
  readonly position: WrittenPosition | null;
}

/** The first choice is the default. */
function choice<const Choice extends string>(...choices: [Choice, ...Choice[]]): z.ZodType<Choice> {
  return z.string().trim().toLowerCase().pipe(z.enum(choices)).default(choices[0]);
}

/** A command line gives every value as text. */
function fromText(value: unknown): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

const SECONDS = z.preprocess(
  fromText,
  z.int().min(SHORTEST_SECONDS).max(LONGEST_SECONDS).nullable().default(null),
);

const SWITCH = z.preprocess(
  (value) => fromText(typeof value === 'string' ? value.toLowerCase() : value),
  z.boolean().default(false),
);

const OPTIONS = z.object({
  map: z.preprocess(fromText, z.unknown()).default('standard'),
  missedTurns: choice('disorder', 'forgiven'),
  missingDisbands: choice('random', 'distance'),
  retreatSeconds: SECONDS,
  winterSeconds: SECONDS,
  spying: SWITCH,
  powerUps: SWITCH,
  position: z.preprocess(fromText, WRITTEN_POSITION.nullable().default(null)),
});

export function readOptions(chosen: Readonly<Record<string, unknown>>): Checked<DiplomacyOptions> {
  const unknown = unknownOption(chosen, Object.keys(OPTIONS.shape));
  if (unknown) return unknown;
  const options = shaped(OPTIONS, chosen);
  if (!options.ok) return refuse('bad-option', options.detail);
  const map = within('map', readMapOption(options.value.map));
  if (!map.ok) return refuse('bad-option', map.detail);
  const { spying, powerUps, ...rest } = { ...options.value, map: map.value };
  const start = within('position', startOf(rest));
  if (!start.ok) return refuse('bad-option', start.detail);
  const position = rest.position && writePosition(start.value);
  return pass({ ...rest, position, ...(spying && { spying }), ...(powerUps && { powerUps }) });
}

/** A built-in map's name, or what a map file holds. */
export function readMapOption(chosen: unknown): Checked<DiplomacyOptions['map']> {
  if (typeof chosen === 'object' && chosen !== null) return readMap(chosen);
  const name = String(chosen).trim().toLowerCase();
  if (isMapName(name)) return pass(name);
  return refuse('unknown-map', `Choose from: ${Object.keys(BOARDS).join(', ')}; or give a map of your own.`);
}

export function boardOf({ map }: Pick<DiplomacyOptions, 'map'>): Board {
  return typeof map === 'string' ? BOARDS[map] : boardFrom(map);
}

export function houseRulesOf(options: DiplomacyOptions): HouseRules {
  const { missedTurns, missingDisbands, retreatSeconds, winterSeconds, spying, powerUps } = options;
  const extras = { ...(spying && { spying }), ...(powerUps && { powerUps }) };
  return { missedTurns, missingDisbands, retreatSeconds, winterSeconds, ...extras };
}

export function powersFor(
  chosen: Readonly<Record<string, unknown>>,
  wishes: readonly (string | undefined)[] = [],
): Checked<string[]> {
  const options = readOptions(chosen);
  if (!options.ok) return options;
  const board = boardOf(options.value);
  const powers = board.powers.map(({ id }) => id);
  // The standard board was released dealing from all its powers, and a seed must still deal the same.
  return pass(board === STANDARD_BOARD ? powers : foremost(powers, wishes));
}

/** A map lists first the powers that make the best game for a few. Wishes that will be refused narrow nothing. */
function foremost(powers: string[], wishes: readonly (string | undefined)[]): string[] {
  const named = wishes.filter((wish) => wish !== undefined);
  if (named.length === wishes.length || named.some((wish) => !powers.includes(wish))) return powers;
  return [...new Set([...named, ...powers])].slice(0, wishes.length);
}

export function startOf(options: DiplomacyOptions): Checked<Position> {
  const board = boardOf(options);
  return options.position ? readPosition(board, options.position) : pass(openingOf(board));
}

export function phaseSecondsOf(given: number | null, turnSeconds: number, share: number): number {
  return given ?? Math.max(SHORTEST_SECONDS, Math.round(turnSeconds / share));
}
