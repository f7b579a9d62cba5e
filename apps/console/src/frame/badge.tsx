import type { ReactElement } from 'react';
import styles from './badge.module.css';
import { Unseen } from './visually-hidden';

const MOST_SHOWN = 99;

/** A count that wants attention, and nothing at nought. `of` tells a screen reader what is counted. */
export function Badge({ count, of }: { readonly count: number; readonly of: string }): ReactElement | null {
  if (count === 0) return null;
  return (
    <span className={styles.badge}>
      {count > MOST_SHOWN ? `${MOST_SHOWN}+` : count}
      <Unseen> {of}</Unseen>
    </span>
  );
}
