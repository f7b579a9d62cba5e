import { BUILT_IN_MINDS, SETTINGS, type Settings } from '@annales/arena';
import { Command, Option } from 'commander';
import { seedOption } from '../seed';
import { wholeNumber } from '../whole-number';
import type { Flags } from './run-arena';

const MOST_BATTLES = 100_000;
const CLASSES = `${BUILT_IN_MINDS.join(', ')}, or a JavaScript or TypeScript soldier file`;

export function arenaCommand(): Command {
  return new Command('arena')
    .description('Fight Arena battles between two classes of soldier, and print who won.')
    .requiredOption('--red <class>', CLASSES)
    .requiredOption('--blue <class>', CLASSES)
    .addOption(settingOption('rows', 'the field’s height'))
    .addOption(settingOption('cols', 'the field’s width'))
    .addOption(settingOption('soldiers', 'how many in each army'))
    .addOption(settingOption('obstacles', 'how many obstacles'))
    .option('--battles <count>', 'how many battles', wholeNumber(1, MOST_BATTLES), 1)
    .addOption(seedOption())
    .option('--console', 'send the soldiers’ console.log lines and errors to standard error')
    .option('--json', 'print the results as JSON')
    .action(async (flags: Flags) => (await import('./run-arena')).runArena(flags));
}

/** It has no default of its own, since the usual figure shrinks on a small field. */
function settingOption(name: keyof Settings, meaning: string): Option {
  const { least, usual, most } = SETTINGS[name];
  return new Option(`--${name} <count>`, `${meaning} (usually ${usual})`).argParser(wholeNumber(least, most));
}
