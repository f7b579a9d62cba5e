import { BOARDS, type MapName } from '@annales/diplomacy';
import { poolOf } from '@annales/workers';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Benchmark, Comparison } from '../benchmark';
import { shareOf } from '../share';
import type { Match, Result } from './play';

/** Tune on any seed but this one, or its figures will flatter the boards. */
const SEED = 'held-out';
const YEARS = 30;
const MOST_SHARES = 2;

/** `normal` thinks about ten times as long as `easy`. */
const PLAYERS = [
  { player: 'easy', games: 200 },
  { player: 'normal', games: 50 },
];

const TABLES: readonly { map: MapName; seats?: number }[] = [
  { map: 'aegean', seats: 2 },
  { map: 'aegean' },
  { map: 'india' },
  { map: 'antiquity' },
];

interface Series extends Omit<Match, 'seed'> {
  readonly games: number;
}

const SERIES = PLAYERS.flatMap((level) =>
  TABLES.map(({ map, seats }): Series => {
    const powers = BOARDS[map].powers.slice(0, seats).map(({ id }) => id);
    return { ...level, map, powers, years: YEARS };
  }),
);

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** A fair share is of the centres that the players hold, as a game can end with some still neutral. */
function compare({ map, powers, player, games }: Series, results: readonly Result[]): Comparison[] {
  const table = `${map}, ${powers.length} ${player} players`;
  const meanOf = (power: string): number => sum(results.map(({ centres }) => centres[power] ?? 0)) / games;
  const winsOf = (power: string): number => results.filter(({ winner }) => winner === power).length;
  const fairShare = sum(powers.map(meanOf)) / powers.length;
  const shares = powers.map((power) => ({
    name: `${table}: ${power}, which won ${winsOf(power)} of ${games} games`,
    unit: 'centres',
    subject: { label: 'mean at the end', value: meanOf(power) },
    baseline: { label: 'fair share', value: fairShare },
    atMost: MOST_SHARES,
  }));
  const isWon = ({ winner }: Result): boolean => winner !== undefined;
  return [...shares, shareOf(`${table}: won within ${YEARS} years`, results, isWon, {})];
}

export const boardsBench: Benchmark = {
  name: 'boards',
  async run() {
    const pool = poolOf<Match, Result>(join(__dirname, 'play.ts'), 'default', availableParallelism());
    const measure = async (series: Series): Promise<Comparison[]> => {
      const seeds = Array.from({ length: series.games }, (_, game) => `${SEED}/${game}`);
      return compare(series, await Promise.all(seeds.map((seed) => pool.run({ ...series, seed }))));
    };
    try {
      return (await Promise.all(SERIES.map(measure))).flat();
    } finally {
      await pool.destroy();
    }
  },
};
