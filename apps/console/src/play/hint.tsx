import type { ReactElement } from 'react';
import quill from '~icons/game-icons/quill-ink';
import { CloseButton } from '../frame/close-button';
import { Icon } from '../frame/icon';
import { remember, useRecalled } from '../session/storage';
import styles from './hint.module.css';

export function retireHint(name: string): void {
  remember(`hint.${name}`, 'seen');
}

/** Shown until it is dismissed or retired, and then never again in this browser. */
export function Hint({ name, children }: { name: string; children: string }): ReactElement | null {
  if (useRecalled(`hint.${name}`)) return null;
  return (
    <div role="note" className={styles.hint}>
      <Icon svg={quill} />
      <p>{children}</p>
      <CloseButton label="Dismiss this hint" onClick={() => retireHint(name)} />
    </div>
  );
}
