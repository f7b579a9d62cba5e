import { type Armies, battleOdds, type Odds, type Rules } from '@annales/territorium';
import { useMemo } from 'react';

/** The odds take thousands of trials, so they are reckoned again only when a figure changes. */
export function useOdds(rules: Rules, armies: Armies, downTo = 0): Odds {
  const { invader, defender, invaders, defenders, fortified } = armies;
  return useMemo(
    () => battleOdds(rules, { invader, defender, invaders, defenders, fortified }, downTo),
    [rules, invader, defender, invaders, defenders, fortified, downTo],
  );
}
