import { formatWhole } from '@annales/engine';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import styles from './odds.module.css';
import { OddsBar, type Prospect } from './odds-bar';

interface Toll {
  /** Left out until it has been reckoned. */
  readonly mean?: number;
  readonly army: number;
}

interface ForecastProps {
  readonly prospects: readonly Prospect[];
  readonly own: Toll;
  readonly theirs: Toll;
  /** Small print, on how far to trust it. */
  readonly note?: string;
  /** For a small card on the map. */
  readonly compact?: boolean;
}

/** What an attack is likely to win and to cost, for whoever is weighing it. */
export function Forecast({ prospects, own, theirs, note, compact }: ForecastProps): ReactElement {
  return (
    <div
      role="group"
      aria-label="Odds"
      aria-busy={own.mean === undefined}
      className={clsx(styles.odds, compact && styles.compact)}
    >
      <OddsBar prospects={prospects} />
      <dl className={styles.losses}>
        <Losses label="Your likely losses" {...own} />
        <Losses label="Theirs" {...theirs} />
      </dl>
      {note && <p className={styles.note}>{note}</p>}
    </div>
  );
}

function Losses({ label, mean, army }: Toll & { readonly label: string }): ReactElement {
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        <b>{mean === undefined ? '…' : formatWhole(mean)}</b> of {formatWhole(army)}
      </dd>
    </div>
  );
}
