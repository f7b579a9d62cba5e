import { tellEnding } from '@annales/rome';
import { type CSSProperties, type ReactElement, type ReactNode, useMemo } from 'react';
import { Button } from '../../../frame/button';
import { Outcome } from '../outcome/outcome';
import type { BattleRecord } from '../record';
import styles from './battle-screen.module.css';
import { BattleLine } from './battle-line';
import { beatsOf } from './beats';
import { Controls } from './controls';
import { Ground } from './ground';
import { usePlayback } from './use-playback';

interface BattleScreenProps {
  readonly record: BattleRecord;
  readonly onDone: () => void;
  /** Further ways on from the summary. */
  readonly children?: ReactNode;
}

export function BattleScreen({ record, onDone, children }: BattleScreenProps): ReactElement {
  const beats = useMemo(() => beatsOf(record), [record]);
  const playback = usePlayback(beats);
  const beat = beats[playback.position];
  if (!beat) {
    return (
      <>
        <Outcome record={record} />
        <div className={styles.foot}>
          <Button once onClick={playback.replay}>
            Watch again
          </Button>
          {children}
          <Button
            once
            autoFocus
            variant="primary"
            aria-description={tellEnding(record.ending)}
            onClick={onDone}
          >
            Continue
          </Button>
        </div>
      </>
    );
  }
  return (
    <div className={styles.screen} style={{ '--beat': `${playback.milliseconds}ms` } as CSSProperties}>
      <BattleLine record={record} beat={beat} side="attacker" />
      <Ground key={playback.position} record={record} beat={beat} />
      <BattleLine record={record} beat={beat} side="defender" />
      <div className={styles.foot}>
        <div role="status" aria-live={playback.playing ? 'off' : 'polite'} className={styles.caption}>
          <p className={styles.heading}>{beat.heading}</p>
          <p className={styles.sentences}>
            {beat.sentences.map((sentence, place) => (
              <span key={place}>{sentence} </span>
            ))}
          </p>
        </div>
        <Controls playback={playback} />
      </div>
    </div>
  );
}
