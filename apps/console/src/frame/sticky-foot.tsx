import type { ReactElement, ReactNode } from 'react';
import styles from './sticky-foot.module.css';

/** Keeps a long page's last step within reach. */
export function StickyFoot({ children }: { readonly children: ReactNode }): ReactElement {
  return <div className={styles.foot}>{children}</div>;
}
