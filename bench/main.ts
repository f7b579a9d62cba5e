import { Argument, program } from 'commander';
import { arenaBench } from './arena/arena-bench';
import { battleBench } from './battle/battle-bench';
import type { Benchmark, Comparison } from './benchmark';
import { boardsBench } from './boards/boards-bench';
import { campaignBench } from './campaign/campaign-bench';
import { chronicleBench } from './chronicle/chronicle-bench';
import { diplomacyBench } from './diplomacy/diplomacy-bench';
import { faultsBench } from './faults/faults-bench';
import { leagueBench } from './league/league-bench';
import { liveBench } from './live/live-bench';
import { mapBench } from './map/map-bench';
import { serverBench } from './server/server-bench';
import { storeBench } from './store/store-bench';
import { territoriumBench } from './territorium/territorium-bench';
import { veteransBench } from './veterans/veterans-bench';

const BENCHMARKS: readonly Benchmark[] = [
  storeBench,
  chronicleBench,
  liveBench,
  mapBench,
  battleBench,
  campaignBench,
  veteransBench,
  diplomacyBench,
  boardsBench,
  territoriumBench,
  arenaBench,
  leagueBench,
  serverBench,
  faultsBench,
];

interface Result extends Comparison {
  readonly benchmark: string;
  readonly ratio: number;
  readonly met?: boolean;
}

function judge(benchmark: string, comparison: Comparison): Result {
  const ratio = comparison.subject.value / comparison.baseline.value;
  const { atLeast, atMost } = comparison;
  const met = ratio >= (atLeast ?? -Infinity) && ratio <= (atMost ?? Infinity);
  return {
    benchmark,
    ...comparison,
    ratio,
    ...((atLeast ?? atMost) !== undefined && { met }),
  };
}

function figure(value: number): string {
  return value.toLocaleString('en-GB', { maximumSignificantDigits: 3 });
}

function targetOf({ atLeast, atMost, met }: Result): string {
  if (met === undefined) return '';
  const bounds = [
    ...(atLeast === undefined ? [] : [`at least ${atLeast}`]),
    ...(atMost === undefined ? [] : [`at most ${atMost}`]),
  ];
  return ` (target: ${bounds.join(' and ')}, ${met ? 'met' : 'MISSED'})`;
}

function describe(result: Result): string {
  const { benchmark, name, unit, subject, baseline, ratio } = result;
  return [
    `${benchmark}: ${name}`,
    ...[subject, baseline].map(({ label, value }) => `  ${label}: ${figure(value)} ${unit}`),
    `  ratio: ${figure(ratio)}${targetOf(result)}\n`,
  ].join('\n');
}

async function run(name: string | undefined, { json }: { json?: true }): Promise<void> {
  const results: Result[] = [];
  for (const benchmark of BENCHMARKS.filter((candidate) => name === undefined || candidate.name === name)) {
    console.error(`Running ${benchmark.name}…`);
    const judged = (await benchmark.run()).map((comparison) => judge(benchmark.name, comparison));
    if (!json) console.log(judged.map(describe).join('\n'));
    results.push(...judged);
  }
  if (json) console.log(JSON.stringify({ results }));
}

void program
  .name('npm run bench --')
  .addArgument(new Argument('[name]', 'run just this one').choices(BENCHMARKS.map(({ name }) => name)))
  .option('--json', 'print the results as JSON')
  .action(run)
  .parseAsync();
