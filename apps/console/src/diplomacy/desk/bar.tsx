import type { ReactElement, ReactNode } from 'react';
import styles from './bar.module.css';

interface BarProps {
  readonly emblem: ReactNode;
  readonly title: ReactNode;
  readonly date: string;
  /** What there is to do. A phone has no room for it. */
  readonly task?: string;
  readonly children: ReactNode;
}

export function Bar({ emblem, title, date, task, children }: BarProps): ReactElement {
  return (
    <div className={styles.bar}>
      {emblem}
      <div className={styles.names}>
        <h1>{title}</h1>
        <p>{date}</p>
      </div>
      <p className={styles.task}>{task}</p>
      <div className={styles.actions}>{children}</div>
    </div>
  );
}
