import { type Goal, GOALS } from '@annales/rome';
import type { Comparison } from '../benchmark';
import { shareOf } from '../share';
import { EXPLOITS } from './entrants';
import { duels, type Series } from './matches';
import { type PlayAll, winnerOf } from './play';

const DUELS = 200;
const EXPLOIT_DUELS = 100;
const LADDER = { random: 0.95, easy: 0.75, normal: 0.6 };
const UNDER_65_PER_CENT = 0.649;
const MORE_OFTEN_THAN_NOT = 0.501;

function goldAloneMeets(goal: Goal): boolean {
  if (!('subgoals' in goal)) return goal.goal === 'TREASURY';
  return goal.goal === 'OR' && goal.subgoals.some(goldAloneMeets);
}

async function beats(
  series: Series,
  playAll: PlayAll,
  [level, opponent]: readonly [string, string],
  games: number,
  atLeast: number,
): Promise<Comparison> {
  // A hoarder gets the goals that suit it.
  const goals = opponent === 'hoard' ? GOALS.filter(goldAloneMeets) : GOALS;
  const results = await playAll(duels(series, [level, opponent], games, goals));
  const name = `duels that ${level} wins against ${opponent}`;
  return shareOf(name, results, (result) => winnerOf(result)?.player === level, { atLeast });
}

export function measureLadder(series: Series, playAll: PlayAll): Promise<Comparison[]> {
  const firstSeatWins = async (level: string): Promise<Comparison> => {
    const results = await playAll(duels(series, [level, level], DUELS));
    const name = `duels between two ${level} players that the first seat wins`;
    return shareOf(name, results, ({ winner }) => winner === 0, { atMost: UNDER_65_PER_CENT });
  };
  return Promise.all([
    ...Object.entries(LADDER).map(([opponent, atLeast]) =>
      beats(series, playAll, ['hard', opponent], DUELS, atLeast),
    ),
    beats(series, playAll, ['normal', 'easy'], DUELS, MORE_OFTEN_THAN_NOT),
    ...['easy', 'normal', 'hard'].map(firstSeatWins),
  ]);
}

export function measureExploits(series: Series, playAll: PlayAll): Promise<Comparison[]> {
  return Promise.all(
    [...EXPLOITS.keys()].map((exploit) =>
      beats(series, playAll, ['hard', exploit], EXPLOIT_DUELS, MORE_OFTEN_THAN_NOT),
    ),
  );
}
