import type { ReactElement } from 'react';
import styles from './meter.module.css';

interface MeterProps {
  /** From 0 to 1. */
  readonly share: number;
  readonly colour?: string;
}

/** Decoration: give the figure beside it. */
export function Meter({ share, colour }: MeterProps): ReactElement {
  return (
    <span aria-hidden className={styles.meter}>
      <span style={{ width: `${100 * Math.min(1, share)}%`, backgroundColor: colour }} />
    </span>
  );
}
