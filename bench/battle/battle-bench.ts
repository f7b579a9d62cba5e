import { diceFromSeed } from '@annales/engine';
import { type Battle, fightBattle, oddsOf } from '@annales/rome';
import { battleOf, readScenario } from '@annales/rome/scenario';
import type { Benchmark, Comparison } from '../benchmark';
import { median } from '../median';
import { NotingDice, rollAgain } from './bare-rolls';
import { memoryUsedBy } from './memory';

const RUNS = 2000;
const MANY_RUNS = 200_000;
const ROUNDS = 15;
const SEED = 'bench';
const INSTANT_MS = 50;
const MEGABYTE = 1024 * 1024;

/** Ten units against ten, with all nine abilities on the field. */
const ARMIES = {
  attacker: { legionaries: 2, hastati: 3, velites: 2, equites: 1, 'war-elephants': 1, ballista: 1 },
  defender: {
    warband: 2,
    hoplites: 2,
    berserkers: 1,
    druids: 1,
    archers: 1,
    'horse-archers': 1,
    'noble-cavalry': 2,
  },
};

function tenAgainstTen(): Battle {
  const army = (counts: Record<string, number>): object => ({
    units: Object.entries(counts).map(([type, count]) => ({ type, count })),
  });
  const scenario = readScenario({ attacker: army(ARMIES.attacker), defender: army(ARMIES.defender) });
  if (!scenario.ok) throw new Error(scenario.detail);
  return battleOf(scenario.value);
}

function recordAll(battle: Battle): void {
  const dice = diceFromSeed(SEED);
  for (let run = 0; run < RUNS; run++) fightBattle(battle, {}, dice);
}

function millisecondsFor(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function speed(battle: Battle): Comparison[] {
  const noting = new NotingDice(diceFromSeed(SEED));
  const engagements = oddsOf(battle, RUNS, noting).meanEngagements * RUNS;
  const requests = Int16Array.from(noting.requests);
  const rounds = Array.from({ length: ROUNDS }, () => ({
    odds: millisecondsFor(() => oddsOf(battle, RUNS, diceFromSeed(SEED))),
    bare: millisecondsFor(() => rollAgain(requests, diceFromSeed(SEED))),
  }));
  const odds = median(rounds.map((round) => round.odds));
  const bare = median(rounds.map((round) => round.bare));
  const recorded = median([1, 2, 3].map(() => millisecondsFor(() => recordAll(battle))));
  const perSecond = (milliseconds: number): number => (1000 * engagements) / milliseconds;
  const oddsRate = { label: 'odds', value: perSecond(odds) };
  return [
    {
      name: '2,000 runs of ten units against ten',
      unit: 'ms',
      subject: { label: 'odds', value: odds },
      baseline: { label: 'what feels instant', value: INSTANT_MS },
      atMost: 1,
    },
    {
      name: 'odds beside a loop that only draws the same dice',
      unit: 'engagements a second',
      subject: { label: 'the dice alone', value: perSecond(bare) },
      baseline: oddsRate,
      atMost: 5,
    },
    {
      name: 'odds beside recorded battles',
      unit: 'engagements a second',
      subject: oddsRate,
      baseline: { label: 'recorded', value: perSecond(recorded) },
    },
  ];
}

function memory(battle: Battle): Comparison[] {
  const few = memoryUsedBy(() => oddsOf(battle, RUNS, diceFromSeed(SEED)));
  const many = memoryUsedBy(() => oddsOf(battle, MANY_RUNS, diceFromSeed(SEED)));
  const recorded = memoryUsedBy(() => recordAll(battle));
  return [
    {
      name: 'allocation',
      unit: 'bytes a battle',
      subject: { label: 'odds', value: many.allocated / MANY_RUNS },
      baseline: { label: 'recorded', value: recorded.allocated / RUNS },
    },
    {
      name: 'heap held as the runs grow',
      unit: 'MB',
      subject: { label: '200,000 runs', value: many.held / MEGABYTE },
      baseline: { label: '2,000 runs', value: few.held / MEGABYTE },
      atMost: 1.1,
    },
  ];
}

export const battleBench: Benchmark = {
  name: 'battle',
  run() {
    const battle = tenAgainstTen();
    return Promise.resolve([...speed(battle), ...memory(battle)]);
  },
};
