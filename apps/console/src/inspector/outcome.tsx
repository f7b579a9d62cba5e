import type { ReactElement, ReactNode } from 'react';
import styles from './outcome.module.css';

interface Holder {
  readonly children: ReactNode;
}

/** Lays out a battle's verdict, how likely it was, and each army's losses. */
export function OutcomeGroup({ children }: Holder): ReactElement {
  return (
    <div role="group" aria-label="Outcome" className={styles.outcome}>
      {children}
    </div>
  );
}

export function LikelihoodGroup({ children }: Holder): ReactElement {
  return (
    <div role="group" aria-label="How likely this was" className={styles.likelihood}>
      {children}
    </div>
  );
}
