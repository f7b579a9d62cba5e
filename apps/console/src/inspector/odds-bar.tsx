import type { ReactElement } from 'react';
import styles from './odds.module.css';

export interface Prospect {
  readonly label: string;
  readonly colour: string;
  /** In words. Until it comes, the bar keeps its place. */
  readonly chance?: string;
  /** Its part of the bar, beside the others'. */
  readonly weight: number;
}

export function OddsBar({ prospects }: { readonly prospects: readonly Prospect[] }): ReactElement {
  return (
    <div>
      <dl className={styles.chances}>
        {prospects.map(({ label, chance }, place) => (
          <div key={place}>
            <dt>{label}</dt>
            <dd>{chance ?? '…'}</dd>
          </div>
        ))}
      </dl>
      <div aria-hidden className={styles.bar}>
        {prospects.map(({ colour, weight }, place) => (
          <span key={place} style={{ flexGrow: weight, backgroundColor: colour }} />
        ))}
      </div>
    </div>
  );
}
