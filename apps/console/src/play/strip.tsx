import type { ReactElement, ReactNode } from 'react';
import styles from './strip.module.css';

interface StripProps {
  /** An `EventLine`. It is also what a screen reader hears of the game's progress. */
  readonly latest: ReactNode;
  /** The ways to the rest of the game's story. */
  readonly children: ReactNode;
}

export function Strip({ latest, children }: StripProps): ReactElement {
  return (
    <div className={styles.strip}>
      <p aria-live="polite" aria-atomic>
        {latest}
      </p>
      <span className={styles.ways}>{children}</span>
    </div>
  );
}

interface EventLineProps {
  readonly emblem: ReactNode;
  readonly children: ReactNode;
}

/** An event as a sentence, beside the emblem of whoever it is about. */
export function EventLine({ emblem, children }: EventLineProps): ReactElement {
  return (
    <span className={styles.line}>
      {emblem}
      <span>{children}</span>
    </span>
  );
}
