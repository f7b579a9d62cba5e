import type { ReactElement } from 'react';
import styles from './league.module.css';

/** What a game did to a rating. */
export function Change({ by }: { readonly by: number }): ReactElement {
  if (by === 0) return <span>±0</span>;
  return <span className={by > 0 ? styles.gain : styles.loss}>{by > 0 ? `+${by}` : `−${-by}`}</span>;
}
