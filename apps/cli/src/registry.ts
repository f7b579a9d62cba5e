import type { Command } from 'commander';
import { battleCommand } from './rome/battle-command';

/** The subcommands that belong to one game. */
export function gameCommands(): Command[] {
  return [battleCommand()];
}
