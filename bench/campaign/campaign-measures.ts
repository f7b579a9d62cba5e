import { type Goal, GOALS, goalTitle, rome } from '@annales/rome';
import type { Comparison } from '../benchmark';
import { shareOf } from '../share';
import { median } from '../median';
import { campaigns, type Series } from './matches';
import { MOST_TURNS, type PlayAll, type Result, winnerOf } from './play';

/** Twelve for each goal. */
const CAMPAIGNS = 204;
const EARLIEST_END = 12;
const MEDIAN = { least: 25, most: 100 };
const SAFE_UNTIL = 8;
const FEWEST_WINNERS = 10;

function lengths(results: readonly Result[]): Comparison[] {
  const endsInTime = ({ winner, turns }: Result): boolean => winner !== undefined && turns >= EARLIEST_END;
  const opensGently = ({ firstOut }: Result): boolean => firstOut === undefined || firstOut >= SAFE_UNTIL;
  return [
    shareOf(`campaigns that end from turn ${EARLIEST_END} to ${MOST_TURNS}`, results, endsInTime, {
      atLeast: 0.95,
    }),
    {
      name: 'length of a campaign',
      unit: 'turns',
      subject: { label: 'median', value: median(results.map(({ turns }) => turns)) },
      baseline: { label: 'longest median allowed', value: MEDIAN.most },
      atLeast: MEDIAN.least / MEDIAN.most,
      atMost: 1,
    },
    shareOf(`campaigns with nobody out before turn ${SAFE_UNTIL}`, results, opensGently, { atLeast: 0.501 }),
  ];
}

function goalsReached(results: readonly Result[]): Comparison {
  const isReached = (goal: Goal): boolean =>
    results.some(
      ({ match: { options }, winner }) =>
        winner !== undefined && options.goal !== 'drawn' && goalTitle(options.goal) === goalTitle(goal),
    );
  return {
    name: 'goals reached',
    unit: 'goals',
    subject: { label: 'reached', value: GOALS.filter(isReached).length },
    baseline: { label: 'all', value: GOALS.length },
    atLeast: 1,
  };
}

function balance(results: readonly Result[]): Comparison[] {
  const winsOf = (side: string): number => results.filter((result) => winnerOf(result)?.side === side).length;
  const [best = ''] = rome.sides.toSorted((a, b) => winsOf(b) - winsOf(a));
  const name = `campaigns won by the most successful faction (${best})`;
  return [
    shareOf(name, results, (result) => winnerOf(result)?.side === best, { atMost: 0.25 }),
    {
      name: 'factions that win sometimes',
      unit: 'factions',
      subject: { label: 'won at least once', value: rome.sides.filter((side) => winsOf(side) > 0).length },
      baseline: { label: 'played', value: rome.sides.length },
      atLeast: FEWEST_WINNERS / rome.sides.length,
    },
  ];
}

function draws(results: readonly Result[]): Comparison {
  const total = (count: 'battles' | 'drawnAtLimit'): number =>
    results.reduce((sum, result) => sum + result[count], 0);
  return {
    name: 'battles drawn with both armies still on the field',
    unit: 'battles',
    subject: { label: 'drawn so', value: total('drawnAtLimit') },
    baseline: { label: 'fought', value: total('battles') },
    atMost: 0.0199,
  };
}

/** Sixteen normal players, from the historical start. */
export async function measureCampaigns(series: Series, playAll: PlayAll): Promise<Comparison[]> {
  const results = await playAll(campaigns(series, 'normal', CAMPAIGNS));
  return [...lengths(results), goalsReached(results), ...balance(results), draws(results)];
}
