import type { ReactElement, ReactNode } from 'react';
import laurels from '~icons/game-icons/laurels';
import { Icon } from '../frame/icon';
import { Flourish } from '../frame/page';
import styles from './proclamation.module.css';

interface Around {
  readonly children: ReactNode;
}

/** The words of a dialog that has a crest. */
export function Proclaimed({ children }: Around): ReactElement {
  return (
    <>
      <Flourish />
      <p className={styles.words}>{children}</p>
    </>
  );
}

/** Goes around a winner's emblem. */
export function Wreath({ children }: Around): ReactElement {
  return (
    <span className={styles.wreath}>
      <Icon svg={laurels} />
      {children}
    </span>
  );
}

/** Goes around a loser's emblem. */
export function Fallen({ children }: Around): ReactElement {
  return <span className={styles.fallen}>{children}</span>;
}
