import type { ReactElement } from 'react';
import { inkIn, type Power, useCast } from '../powers';
import styles from './pieces.module.css';

const STAR = 'M0-4.6L1.2-1.6L4.4-1.4L1.9 .6L2.7 3.7L0 2L-2.7 3.7L-1.9 .6L-4.4-1.4L-1.2-1.6Z';

/** A supply centre: a pale star on its owner's colour, or a dark one on paper. It fills its container. */
export function CentreMark({ owner }: { readonly owner?: Power }): ReactElement {
  const cast = useCast();
  return (
    <svg className={styles.centre} viewBox="-7 -7 14 14" aria-hidden>
      <circle r={6.4} style={{ fill: owner ? inkIn(cast, owner) : 'var(--paper-light)' }} />
      <path d={STAR} fill={owner ? 'var(--paper-light)' : 'var(--ink)'} />
    </svg>
  );
}
