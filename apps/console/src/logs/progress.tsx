import type { ReactElement } from 'react';
import { Meter } from '../frame/meter';
import { Loading } from '../frame/states';
import styles from './logs.module.css';

interface ProgressProps {
  readonly label: string;
  /** From 0 to 1, where it is known. */
  readonly share?: number;
}

export function Progress({ label, share }: ProgressProps): ReactElement {
  if (share === undefined) return <Loading label={label} />;
  const percent = Math.floor(100 * share);
  return (
    <div role="progressbar" aria-label={label} aria-valuenow={percent} className={styles.progress}>
      {label} {percent}%
      <Meter share={share} />
    </div>
  );
}
