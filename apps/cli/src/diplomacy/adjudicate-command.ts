import { boardOf, phaseName, Reasons } from '@annales/diplomacy';
import {
  type AdjudicatedCase,
  type AdjudicatedStep,
  adjudicateCases,
  writeUnits,
} from '@annales/diplomacy/files';
import { Command } from 'commander';
import { readJsonFile } from '../files/read-json';
import { valueOf } from '../usage-error';
import { MAP_HELP, readMapArgument } from './map-argument';

interface Flags {
  readonly map: string;
  readonly json?: true;
}

export function adjudicateCommand(): Command {
  return new Command('adjudicate')
    .description('Adjudicate Diplomacy orders from a file of cases, and say why each came out as it did.')
    .argument('<cases>', 'a JSON file: {cases: [{id, phase, units, centers, steps: [{phase, orders}]}]}')
    .option('--map <map>', MAP_HELP, 'standard')
    .option('--json', 'print the results as JSON')
    .action(run);
}

async function run(path: string, { map, json }: Flags): Promise<void> {
  const board = boardOf({ map: await readMapArgument(map) });
  const cases = valueOf(adjudicateCases(board, await readJsonFile(path)), path);
  console.log(json ? JSON.stringify({ cases: cases.map(jsonOf) }) : cases.map(textOf).join('\n\n'));
}

function jsonOf({ id, steps }: AdjudicatedCase): object {
  return {
    id,
    steps: steps.map(({ phase, next, voided }) => ({
      phase,
      units: writeUnits(next.units),
      dislodged: writeUnits(next.dislodged),
      ...(voided.length > 0 && { voided }),
    })),
  };
}

function textOf({ id, steps }: AdjudicatedCase): string {
  return [`Case ${id}`, ...steps.flatMap(linesOf)].join('\n');
}

function linesOf({ phase, situation, results, voided }: AdjudicatedStep): string[] {
  const reasons = new Reasons(situation.board, results);
  const told = results.map((result) => {
    const { name } = situation.geography.power(result.unit.power);
    return `    ${name}: ${reasons.order(result)}. ${reasons.outcome(result)}`;
  });
  return [
    `  ${phaseName(phase, situation.board)}`,
    ...voided.map((reason) => `    Void: ${reason}`),
    ...told,
  ];
}
