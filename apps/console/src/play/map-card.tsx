import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import styles from './map-card.module.css';

interface MapCardProps {
  readonly label: string;
  readonly emblem: ReactNode;
  /** Bad or weighty news. */
  readonly grave?: boolean;
  readonly actions: ReactNode;
  readonly children: ReactNode;
}

/** A sentence about what the map is showing, laid over its foot. */
export function MapCard({ label, emblem, grave, actions, children }: MapCardProps): ReactElement {
  return (
    <section aria-label={label} className={clsx(styles.card, grave && styles.grave)}>
      <span className={styles.emblem}>{emblem}</span>
      <div className={styles.words}>{children}</div>
      <div className={styles.actions}>{actions}</div>
    </section>
  );
}
