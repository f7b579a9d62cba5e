import type { ReactElement } from 'react';
import styles from '../../map/signs.module.css';

/** A gatehouse. */
export function BarracksSign(): ReactElement {
  return (
    <svg className={styles.sign} viewBox="0 0 10 10" aria-hidden>
      <path
        d="M1 9.4V1H2.8V2.6H4.1V1H5.9V2.6H7.2V1H9V9.4Z"
        fill="var(--paper-light)"
        stroke="var(--ink)"
        strokeWidth={0.9}
        strokeLinejoin="round"
      />
      <path d="M3.5 9V6.2a1.5 1.5 0 0 1 3 0V9Z" fill="var(--accent)" />
    </svg>
  );
}
