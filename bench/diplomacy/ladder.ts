import { poolOf } from '@annales/workers';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Comparison } from '../benchmark';
import type { Match, Result } from './play';

interface Series extends Pick<Match, 'player' | 'others' | 'years'>, Pick<Comparison, 'atLeast'> {
  readonly games: number;
  readonly counts: keyof Result;
}

const SERIES: readonly Series[] = [
  { player: 'normal', others: 'random', games: 100, years: 20, counts: 'isAhead', atLeast: 0.9 },
  { player: 'easy', others: 'random', games: 100, years: 20, counts: 'isAhead' },
  { player: 'normal', others: 'easy', games: 50, years: 20, counts: 'isAhead' },
  { player: 'normal', others: 'normal', games: 20, years: 50, counts: 'isVictory' },
];

function nameOf({ player, others, years, counts }: Series): string {
  return counts === 'isAhead'
    ? `games of up to ${years} years that one ${player} among six ${others} ends with the most centres`
    : `games between seven ${player} players that end in a victory within ${years} years`;
}

export async function measureLadder(seed: string): Promise<Comparison[]> {
  const pool = poolOf<Match, Result>(join(__dirname, 'play.ts'), 'default', availableParallelism());
  const measure = async (series: Series): Promise<Comparison> => {
    const { player, others, games, years, counts, atLeast } = series;
    const results = await Promise.all(
      Array.from({ length: games }, (_, game) =>
        pool.run({ seed: `${seed}/${game}`, player, others, years }),
      ),
    );
    return {
      name: nameOf(series),
      unit: 'games',
      subject: { label: 'such games', value: results.filter((result) => result[counts]).length },
      baseline: { label: 'played', value: results.length },
      atLeast,
    };
  };
  try {
    return await Promise.all(SERIES.map(measure));
  } finally {
    await pool.destroy();
  }
}
