import { type ReactElement, useSyncExternalStore } from 'react';
import hourglass from '~icons/game-icons/sands-of-time';
import { Icon } from '../frame/icon';
import { Unseen } from '../frame/visually-hidden';
import { serverNow } from '../session/server-clock';
import styles from './countdown.module.css';
import { timeLeft } from './durations';

const TICK_MS = 250;
const URGENT_SECONDS = 20;

function onTick(listener: () => void): () => void {
  const timer = setInterval(listener, TICK_MS);
  return () => clearInterval(timer);
}

interface CountdownProps {
  readonly deadline: string;
  /** It is the player's own time, so its end is announced. */
  readonly warns?: boolean;
}

export function Countdown({ deadline, warns = false }: CountdownProps): ReactElement {
  const seconds = useSyncExternalStore(onTick, () => Math.ceil((Date.parse(deadline) - serverNow()) / 1000));
  const isUrgent = warns && seconds <= URGENT_SECONDS;
  return (
    <span className={styles.countdown} data-urgent={isUrgent || undefined}>
      <Icon svg={hourglass} />
      <span role="timer">
        {timeLeft(seconds)}
        <Unseen> left</Unseen>
      </span>
      {isUrgent && <Unseen role="alert">Your time is nearly up.</Unseen>}
    </span>
  );
}
