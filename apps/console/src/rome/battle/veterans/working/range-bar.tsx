import { decimal } from '@annales/rome';
import { type DuelAccount, type DuelOutcome, tellRanges, tellRoll } from '@annales/rome/veterans';
import type { CSSProperties, ReactElement } from 'react';
import type { Banners } from '../../banners';
import styles from './range-bar.module.css';

interface RangeBarProps {
  readonly duel: DuelAccount;
  readonly banners: Banners;
}

export function RangeBar({ duel, banners }: RangeBarProps): ReactElement {
  const { ranges, roll } = duel;
  const told = tellRanges(duel);
  const colours: Record<DuelOutcome, string> = {
    striker: banners[duel.striker.side].colour,
    target: banners[duel.target.side].colour,
    both: 'var(--gold)',
  };
  return (
    <figure
      className={styles.ranges}
      style={{ '--roll': `${(100 * roll) / ranges.total}%` } as CSSProperties}
    >
      <p className={styles.roll}>{tellRoll(duel)}</p>
      <div aria-hidden className={styles.bar}>
        {told.map(({ outcome }) => (
          <span
            key={outcome}
            data-range={outcome}
            style={{ width: `${(100 * ranges[outcome]) / ranges.total}%`, backgroundColor: colours[outcome] }}
          />
        ))}
      </div>
      <p className={styles.scale}>
        <span aria-hidden>0</span>
        <span>
          {told.map(({ outcome }) => decimal(ranges[outcome])).join(' + ')} = <b>{decimal(ranges.total)}</b>
        </span>
      </p>
      <ol aria-label="The three ranges" className={styles.key}>
        {told.map(({ outcome, words }) => (
          <li key={outcome} aria-current={outcome === duel.outcome}>
            <span
              data-range={outcome}
              className={styles.swatch}
              style={{ backgroundColor: colours[outcome] }}
            />
            {words}
          </li>
        ))}
      </ol>
    </figure>
  );
}
