import { type Checked, pass, refuse, unknownOption } from '@annales/engine';
import { z } from 'zod';
import type { Board } from '../board/board';
import { STANDARD_BOARD } from '../board/standard';
import { readPosition, writePosition, type WrittenPosition } from '../files/notation';
import { shaped, within, WRITTEN_POSITION } from '../files/shapes';
import { openingOf, type Position } from '../board/situation';

export const BOARDS = { standard: STANDARD_BOARD } satisfies Record<string, Board>;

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
  readonly map: keyof typeof BOARDS;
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
  map: choice('standard'),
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
  const { spying, powerUps, ...rest } = options.value;
  const start = within('position', startOf(rest));
  if (!start.ok) return refuse('bad-option', start.detail);
  const position = rest.position && writePosition(start.value);
  return pass({ ...rest, position, ...(spying && { spying }), ...(powerUps && { powerUps }) });
}

export function boardOf({ map }: DiplomacyOptions): Board {
  return BOARDS[map];
}

export function houseRulesOf(options: DiplomacyOptions): HouseRules {
  const { missedTurns, missingDisbands, retreatSeconds, winterSeconds, spying, powerUps } = options;
  const extras = { ...(spying && { spying }), ...(powerUps && { powerUps }) };
  return { missedTurns, missingDisbands, retreatSeconds, winterSeconds, ...extras };
}

export function powersFor(chosen: Readonly<Record<string, unknown>>): Checked<string[]> {
  const options = readOptions(chosen);
  return options.ok ? pass(boardOf(options.value).powers.map(({ id }) => id)) : options;
}

export function startOf({ map, position }: DiplomacyOptions): Checked<Position> {
  return position ? readPosition(BOARDS[map], position) : pass(openingOf(BOARDS[map]));
}

export function phaseSecondsOf(given: number | null, turnSeconds: number, share: number): number {
  return given ?? Math.max(SHORTEST_SECONDS, Math.round(turnSeconds / share));
}
