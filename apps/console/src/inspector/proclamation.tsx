import type { ReactElement, ReactNode } from 'react';
import laurels from '~icons/game-icons/laurels';
import scales from '~icons/game-icons/scales';
import { Icon } from '../frame/icon';
import styles from './proclamation.module.css';

interface ProclamationProps {
  /** The victor's emblem, if there is a victor. */
  readonly victor?: ReactElement;
  readonly title: string;
  /** What follows from it. */
  readonly children: ReactNode;
}

export function Proclamation({ victor, title, children }: ProclamationProps): ReactElement {
  return (
    <div className={styles.verdict}>
      <span className={styles.wreath}>
        <Icon svg={victor ? laurels : scales} />
        {victor && <span className={styles.victor}>{victor}</span>}
      </span>
      <p className={styles.title}>{title}</p>
      <p className={styles.consequence}>{children}</p>
    </div>
  );
}
