import { type ReactElement, useSyncExternalStore } from 'react';
import { channel } from '../session/channel';
import styles from './connection-notice.module.css';

const subscribe = (listener: () => void): (() => void) => channel.onConnectionChange(listener);

export function ConnectionNotice(): ReactElement {
  const lost = useSyncExternalStore(subscribe, () => channel.isLost);
  return (
    <div aria-live="assertive">
      {lost && (
        <p className={styles.notice}>
          <strong>Connection lost.</strong> Trying again; your game is safe.
        </p>
      )}
    </div>
  );
}
