import type { Command } from 'commander';
import { arenaCommand } from './arena/arena-command';
import { adjudicateCommand } from './diplomacy/adjudicate-command';
import { battleCommand } from './rome/battle-command';

/** The subcommands that belong to one game. */
export function gameCommands(): Command[] {
  return [battleCommand(), adjudicateCommand(), arenaCommand()];
}
