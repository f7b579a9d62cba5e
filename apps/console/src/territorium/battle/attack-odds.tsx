import type { Armies, Rules } from '@annales/territorium';
import type { ReactElement } from 'react';
import { Forecast } from '../../inspector/forecast';
import { prospectsOf } from './prospects';
import { useOdds } from './use-odds';

const WON = { label: 'Conquer', colour: 'var(--gain)' };
const LOST = { label: 'Fail', colour: 'var(--accent)' };

interface AttackOddsProps {
  readonly rules: Rules;
  readonly armies: Armies;
}

/** The odds of an attack that is fought to the end. */
export function AttackOdds({ rules, armies }: AttackOddsProps): ReactElement {
  const odds = useOdds(rules, armies);
  return (
    <Forecast
      compact
      prospects={prospectsOf(odds.conquest, WON, LOST)}
      own={{ mean: odds.meanInvaderLosses, army: armies.invaders }}
      theirs={{ mean: odds.meanDefenderLosses, army: armies.defenders }}
    />
  );
}
