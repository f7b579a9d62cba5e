import { generatePlate, generateRegions } from '@annales/atlas/generated';
import type { Comparison } from '../benchmark';
import { median } from '../median';
import { dealSeats, STYLES, Table } from './table';

const SMALL = 50;
const LARGE = 500;
const N_LOG_N = (LARGE * Math.log(LARGE)) / (SMALL * Math.log(SMALL));
const SAMPLES = 21;
/** Rounds are timed once this share of the map is held, so that the players' work is as large as the map. */
const SETTLED = 0.8;
const ROUNDS = 4;

type Timing = (territories: number, seed: string) => number;

export function measureGrowth(seed: string): Comparison[] {
  return [
    growthOf('making a map', seed, (size, sample) => timed(() => generateRegions(sample, size))),
    growthOf('making its plate, to draw it', seed, (size, sample) =>
      timed(() => generatePlate(sample, size)),
    ),
    growthOf('a round of three computers’ turns', seed, timeRound),
  ];
}

/** The two sizes take turns, so that the machine's moods touch both alike. */
function growthOf(name: string, seed: string, time: Timing): Comparison {
  const pairs = Array.from({ length: SAMPLES }, (_, sample) => ({
    small: time(SMALL, `${seed}/${sample}`),
    large: time(LARGE, `${seed}/${sample}`),
  }));
  return {
    name,
    unit: 'ms',
    subject: { label: `${LARGE} territories`, value: median(pairs.map(({ large }) => large)) },
    baseline: { label: `${SMALL} territories`, value: median(pairs.map(({ small }) => small)) },
    atMost: Math.floor(N_LOG_N * 10) / 10,
  };
}

function timeRound(territories: number, seed: string): number {
  const table = new Table(dealSeats(seed, STYLES), territories, seed);
  const isSettled = (): boolean => table.war.holdings.filter(Boolean).length >= SETTLED * territories;
  while (!isSettled() && !table.war.winner) table.playThrough(table.war.turn);
  return timed(() => table.playThrough(table.war.turn + ROUNDS - 1)) / ROUNDS;
}

function timed(work: () => unknown): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}
