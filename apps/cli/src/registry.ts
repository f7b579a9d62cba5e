import type { Command } from 'commander';
import { arenaCommand } from './arena/arena-command';
import { adjudicateCommand } from './diplomacy/adjudicate-command';
import { readMapArgument } from './diplomacy/map-argument';
import { mapCommand } from './diplomacy/map-command';
import { battleCommand } from './rome/battle-command';

/** The subcommands that belong to one game. */
export function gameCommands(): Command[] {
  return [battleCommand(), adjudicateCommand(), mapCommand(), arenaCommand()];
}

/** A game's options, with each that names a file replaced by what the file holds. */
export async function withFilesRead(
  game: string,
  options: Readonly<Record<string, string>>,
): Promise<Record<string, unknown>> {
  const { map } = options;
  return game === 'diplomacy' && map !== undefined
    ? { ...options, map: await readMapArgument(map) }
    : options;
}
