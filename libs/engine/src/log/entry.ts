import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import canonicalize from 'canonicalize';
import type { AnyGame, GameCommand, GameEvent, Side } from '../game';

/** The actor of what no side ordered: starting a game, and loading one. */
export const HOST = 'host';

/** The one event that the engine writes itself: the log goes on in a new game, with new dice. */
export const RESUMED: GameEvent = { type: 'Resumed', data: {} };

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

/** The first entry of a log follows the empty string. */
export function hashOf(previousHash: string, entry: Omit<LogEntry, 'hash'>): string {
  const canonical = canonicalize({ ...entry, hash: undefined }) ?? '';
  return bytesToHex(sha256(utf8ToBytes(previousHash + canonical)));
}

export function currentSchema(game: AnyGame, type: string): number {
  return (game.upcasters[type]?.length ?? 0) + 1;
}

/** An entry's event in today's schema. */
export function eventOf(game: AnyGame, entry: LogEntry): GameEvent {
  if (entry.schema > currentSchema(game, entry.type)) {
    throw new RangeError(`Event ${entry.version} (${entry.type}) was written by a newer version of Annales.`);
  }
  const upcasters = game.upcasters[entry.type]?.slice(entry.schema - 1) ?? [];
  return { type: entry.type, data: upcasters.reduce((data, upcast) => upcast(data), entry.data) };
}
