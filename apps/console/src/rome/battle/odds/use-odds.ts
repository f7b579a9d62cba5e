import type { Battle, Odds } from '@annales/rome';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { Oddsmaker } from './oddsmaker';
import { affordableRuns } from './runs';

const RUNS = 2000;
/** In engagements: little enough to follow a pointer across the map. */
const BUDGET = 600_000;
/** Fixed, so that the same armies always get the same odds. A game's own dice owe nothing to it. */
const SEED = 'odds';

const oddsmaker = new Oddsmaker();

export function useOdds(battle: Battle): UseQueryResult<Odds> {
  return useQuery({
    queryKey: ['odds', battle],
    queryFn: ({ signal }) => {
      const runs = affordableRuns(battle, RUNS, BUDGET);
      return oddsmaker.reckon({ battle, runs, seed: SEED }, signal);
    },
    staleTime: Infinity,
  });
}
