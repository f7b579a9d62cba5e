import { diceFromSeed } from '@annales/engine';
import { fightBattle, oddsOf } from '@annales/rome';
import { battleOf, readScenario, SCENARIO_LIMITS } from '@annales/rome/scenario';
import { Command } from 'commander';
import { readJsonFile } from '../files/read-json';
import { seedOption } from '../seed';
import { valueOf } from '../usage-error';
import { wholeNumber } from '../whole-number';
import { battleText, oddsText } from './battle-text';

interface Flags {
  readonly runs: number;
  readonly seed: string;
  readonly json?: true;
}

export function battleCommand(): Command {
  return new Command('battle')
    .description(
      'Fight a Rome battle from a scenario file: once, with every roll, or many times, for the odds.',
    )
    .argument('<scenario>', 'a JSON file with an attacker and a defender')
    .option('--runs <count>', 'how many times to fight it', wholeNumber(1, SCENARIO_LIMITS.runs), 1)
    .addOption(seedOption())
    .option('--json', 'print the results as JSON')
    .action(run);
}

async function run(path: string, { runs, seed, json }: Flags): Promise<void> {
  const battle = battleOf(valueOf(readScenario(await readJsonFile(path)), path));
  const dice = diceFromSeed(seed);
  if (json) {
    console.log(JSON.stringify({ ...oddsOf(battle, runs, dice), seed }));
    return;
  }
  const lines =
    runs === 1
      ? battleText(battle, fightBattle(battle, {}, dice))
      : oddsText(battle, oddsOf(battle, runs, dice));
  console.log([...lines, `Seed: ${seed}`].join('\n'));
}
