import { type AnyGame, eventOf, type LogEntry, pathOf, type Position } from '@annales/engine';
import type { Moment } from './projection';

/** Groups the entries of whole commands, each with the state that it left. `end` is where they leave the game. */
export function momentsOf(
  rules: AnyGame,
  start: Position,
  entries: readonly LogEntry[],
  path: readonly Position[] = pathOf(rules, start, entries),
): { commands: Moment[][]; end: Position } {
  const commands: Moment[][] = [];
  for (const [index, entry] of entries.entries()) {
    if (entry.cause) commands.push([]);
    const event = { version: entry.version, ...eventOf(rules, entry) };
    commands.at(-1)?.push({ event, after: path[index]?.state });
  }
  return { commands, end: path.at(-1) ?? start };
}
