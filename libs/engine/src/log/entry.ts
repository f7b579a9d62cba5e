import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { configure } from 'safe-stable-stringify';
import type { AnyGame, GameCommand, GameEvent, Side, Upcaster } from '../game';

/** The actor of what no side ordered: starting a game, and loading one. */
export const HOST = 'host';
/** The actor that ends a phase at its deadline. */
export const CLOCK = 'clock';

/** The events that the engine writes itself. No game's `evolve` or `reveal` is shown them. */
export type EngineEvent =
  /** The log goes on in a new game, with new dice. */
  | { readonly type: 'Resumed'; readonly data: object }
  /** An order was taken back, and the game stands as it did at version `to`. */
  | { readonly type: 'Rewound'; readonly data: { readonly to: number } }
  /** The deadline came while the game waited on these sides. What the rules make of that follows. */
  | { readonly type: 'TimeRanOut'; readonly data: { readonly sides: readonly Side[] } };

export function isEngineEvent(event: GameEvent): event is EngineEvent {
  return event.type === 'Resumed' || event.type === 'Rewound' || event.type === 'TimeRanOut';
}

/** Why a run of events happened. The first of them carries it. */
export interface Cause {
  readonly actor: Side;
  readonly command: GameCommand;
  readonly rulesVersion: number;
  /** How many events the command led to, this one included. */
  readonly events: number;
  /** The key of the dice, if any were rolled. */
  readonly key?: string;
  /** The hash of the key that the next roll will use. */
  readonly promise?: string;
}

/** An event as it is stored, hashed and exported. */
export interface LogEntry extends GameEvent {
  readonly version: number;
  readonly schema: number;
  readonly cause?: Cause;
  readonly hash: string;
}

/** Strict, so that it throws at a number that JSON cannot hold. */
const stringifySorted = configure({ strict: true });

let sha256Hex = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

/** For a host that has a quicker SHA-256 than one written in JavaScript. It takes UTF-8, and gives lower-case hex. */
export function useNativeSha256(native: typeof sha256Hex): void {
  sha256Hex = native;
}

/** The first entry of a log follows the empty string. */
export function hashOf(previousHash: string, entry: Omit<LogEntry, 'hash'>): string {
  return sha256Hex(previousHash + canonical({ ...entry, hash: undefined }));
}

/** RFC 8785: the one spelling of a JSON value. */
export function canonical(value: unknown): string {
  return stringifySorted(value) ?? '';
}

export function currentSchema(game: AnyGame, type: string): number {
  return upcastersOf(game, type).length + 1;
}

function upcastersOf({ upcasters }: AnyGame, type: string): readonly Upcaster[] {
  return (Object.hasOwn(upcasters, type) ? upcasters[type] : undefined) ?? [];
}

/** An entry's event in today's schema. */
export function eventOf(game: AnyGame, entry: LogEntry): GameEvent {
  const current = currentSchema(game, entry.type);
  if (entry.schema === current) return { type: entry.type, data: entry.data };
  if (entry.schema > current) {
    throw new RangeError(`Event ${entry.version} (${entry.type}) was written by a newer version of Annales.`);
  }
  const upcasters = upcastersOf(game, entry.type).slice(entry.schema - 1);
  return { type: entry.type, data: upcasters.reduce((data, upcast) => upcast(data), entry.data) };
}
