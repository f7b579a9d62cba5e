import { formatWhole } from '@annales/engine';
import { type Battle, type Odds, soldiersIn } from '@annales/rome';
import type { ReactElement } from 'react';
import { Refusal } from '../../../frame/states';
import { Forecast } from '../../../inspector/forecast';
import { PRESENTATIONS } from '../presentations';
import { prospectsOf } from './prospects';
import { useOdds } from './use-odds';

const LABELS = { attacker: 'Win', draw: 'Draw', defender: 'Lose' };
const COLOURS = { attacker: 'var(--gain)', draw: 'var(--rule)', defender: 'var(--accent)' };

interface InvasionOddsProps {
  readonly battle: Battle;
  /** For a small card on the map. */
  readonly compact?: boolean;
}

export function InvasionOdds({ battle, compact }: InvasionOddsProps): ReactElement {
  const { data: odds, error } = useOdds(battle);
  if (error) return <Refusal>{error.message}</Refusal>;
  return (
    <Forecast
      prospects={prospectsOf(battle, odds, LABELS, COLOURS)}
      own={{ mean: odds?.meanAttackerLosses, army: soldiersIn(battle.attacker.units) }}
      theirs={{ mean: odds?.meanDefenderLosses, army: soldiersIn(battle.defender.units) }}
      note={noteOn(battle, odds)}
      compact={compact}
    />
  );
}

function noteOn({ resolver }: Battle, odds?: Odds): string | undefined {
  const { lost, caveat } = PRESENTATIONS[resolver].wording;
  if (caveat === undefined) return undefined;
  return `From ${odds ? formatWhole(odds.runs) : '…'} trials. Losses are those ${lost}. ${caveat}`;
}
