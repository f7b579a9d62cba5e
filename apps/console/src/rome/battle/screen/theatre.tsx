import type { CSSProperties, ReactElement, ReactNode } from 'react';
import styles from './battle-screen.module.css';
import { Controls } from './controls';
import type { Playback } from './use-playback';

export interface Caption {
  readonly heading: string;
  readonly sentences: readonly string[];
}

interface TheatreProps {
  readonly playback: Playback;
  readonly caption: Caption;
  readonly children: ReactNode;
}

/** What every stage stands in: its caption and controls, and the length of a beat for its animations. */
export function Theatre({ playback, caption, children }: TheatreProps): ReactElement {
  return (
    <div className={styles.screen} style={{ '--beat': `${playback.milliseconds}ms` } as CSSProperties}>
      {children}
      <div className={styles.foot}>
        <div role="status" aria-live={playback.playing ? 'off' : 'polite'} className={styles.caption}>
          <p className={styles.heading}>{caption.heading}</p>
          <p className={styles.sentences}>
            {caption.sentences.map((sentence, place) => (
              <span key={place}>{sentence} </span>
            ))}
          </p>
        </div>
        <Controls playback={playback} />
      </div>
    </div>
  );
}
