import { boardOf } from '@annales/diplomacy';
import { mapFileOf, mapText } from '@annales/diplomacy/files';
import { Command } from 'commander';
import { MAP_HELP, readMapArgument } from './map-argument';

export function mapCommand(): Command {
  return new Command('map')
    .description('Print a Diplomacy map as a file to start from, or check your own and list its faults.')
    .argument('<map>', MAP_HELP)
    .option('--json', 'accepted as elsewhere: a map is always printed as JSON')
    .action(run);
}

async function run(argument: string): Promise<void> {
  const board = boardOf({ map: await readMapArgument(argument) });
  process.stdout.write(mapText(mapFileOf(board)));
}
