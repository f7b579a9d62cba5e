import { type Army, type Battle, formatWhole, soldiersIn } from '@annales/rome';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { Refusal } from '../../../frame/states';
import { OddsBar } from './odds-bar';
import styles from './odds.module.css';
import { useOdds } from './use-odds';

const LABELS = { attacker: 'Win', draw: 'Draw', defender: 'Lose' };
const COLOURS = { attacker: 'var(--gain)', draw: 'var(--rule)', defender: 'var(--accent)' };

interface InvasionOddsProps {
  readonly battle: Battle;
  /** For a small card on the map. */
  readonly compact?: boolean;
}

export function InvasionOdds({ battle, compact }: InvasionOddsProps): ReactElement {
  const { data: odds, error, isPending } = useOdds(battle);
  if (error) return <Refusal>{error.message}</Refusal>;
  return (
    <div
      role="group"
      aria-label="Odds"
      aria-busy={isPending}
      className={clsx(styles.odds, compact && styles.compact)}
    >
      <OddsBar battle={battle} odds={odds} labels={LABELS} colours={COLOURS} />
      <dl className={styles.losses}>
        <Losses label="Your likely losses" army={battle.attacker} mean={odds?.meanAttackerLosses} />
        <Losses label="Theirs" army={battle.defender} mean={odds?.meanDefenderLosses} />
      </dl>
    </div>
  );
}

interface LossesProps {
  readonly label: string;
  readonly army: Army;
  readonly mean?: number;
}

function Losses({ label, army, mean }: LossesProps): ReactElement {
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        <b>{mean === undefined ? '…' : formatWhole(mean)}</b> of {formatWhole(soldiersIn(army.units))}
      </dd>
    </div>
  );
}
