import type { ReactElement } from 'react';
import styles from './signs.module.css';

export function Coin(): ReactElement {
  return (
    <svg className={styles.sign} viewBox="0 0 10 10" aria-hidden>
      <circle cx={5} cy={5} r={4.2} fill="#e2ae35" stroke="#6b4a12" />
      <circle cx={5} cy={5} r={1.7} fill="#a67817" />
    </svg>
  );
}

export function Shield(): ReactElement {
  return (
    <svg className={styles.sign} viewBox="0 0 10 10" aria-hidden>
      <path d="M1.3 0.6H8.7V4.8Q8.7 8 5 9.5Q1.3 8 1.3 4.8Z" fill="#59636b" stroke="var(--ink)" />
    </svg>
  );
}

export function Hourglass(): ReactElement {
  return (
    <svg className={styles.sign} viewBox="0 0 10 10" aria-hidden>
      <circle cx={5} cy={5} r={4.6} fill="var(--paper)" stroke="var(--ink)" strokeWidth={0.8} />
      <path d="M3 2.3H7L5.4 5L7 7.7H3L4.6 5Z" fill="var(--accent)" />
    </svg>
  );
}
