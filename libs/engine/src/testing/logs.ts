import { pass, refuse } from '../decision';
import type { AnyGame } from '../game';
import { hashOf, type LogEntry } from '../log/entry';
import { entryLine, headerLine } from '../log/lines';
import { verifyLog } from '../verify';

export function logText(entries: readonly LogEntry[]): string {
  const { game, options } = entries[0].cause.command.data;
  return headerLine(game, options, entries.at(-1)) + entries.map(entryLine).join('');
}

/** What a forger would do after an edit: make every hash right again. */
export function rehashed(entries: readonly LogEntry[]): LogEntry[] {
  let hash = '';
  return entries.map((entry) => ({ ...entry, hash: (hash = hashOf(hash, entry)) }));
}

export function verified(game: AnyGame, file: string | Uint8Array | Uint8Array[], onEntry?) {
  const chunks = Array.isArray(file)
    ? file
    : [typeof file === 'string' ? new TextEncoder().encode(file) : file];
  const findGame = (id: string) =>
    id === game.id ? pass(game) : refuse('unknown-game', `There is no game "${id}".`);
  return verifyLog(chunks, { findGame, onEntry });
}
