import type { Battle, Odds } from '@annales/rome';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { Oddsmaker } from './oddsmaker';

const RUNS = 2000;
/** Fixed, so that the same armies always get the same odds. A game's own dice owe nothing to it. */
const SEED = 'odds';

const oddsmaker = new Oddsmaker();

export function useOdds(battle: Battle): UseQueryResult<Odds> {
  return useQuery({
    queryKey: ['odds', battle],
    queryFn: ({ signal }) => oddsmaker.reckon({ battle, runs: RUNS, seed: SEED }, signal),
    staleTime: Infinity,
  });
}
