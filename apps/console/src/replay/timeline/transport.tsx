import type { ReactElement } from 'react';
import scroll from '~icons/game-icons/scroll-unfurled';
import { Button } from '../../frame/button';
import { Icon } from '../../frame/icon';
import { useTransportKeys } from '../../frame/use-transport-keys';
import { DetailsLink, Sentence } from '../chronicle/sentence';
import { turnFrom } from '../passages';
import { useReplay } from '../replay';
import { Controls } from './controls';
import { Timeline } from './timeline';
import styles from './transport.module.css';

/** The strip under the map: what has just happened, and every way to move through time. */
export function Transport(): ReactElement {
  const { passages, index, place, playback } = useReplay();
  const current = passages[index];
  useTransportKeys({
    onStep: (direction, byTurn) =>
      playback.goTo(byTurn ? turnFrom(passages, index, direction) : index + direction),
    onPlay: (backward) => playback.toggle(playback.playing ?? (backward ? -1 : 1)),
  });
  return (
    <div className={styles.transport}>
      <div className={styles.caption}>
        <p aria-live={playback.playing ? 'off' : 'polite'} aria-atomic>
          {current && <Sentence passage={current} />}
        </p>
        {current && <DetailsLink passage={current} />}
      </div>
      <Button
        variant="quiet"
        className={styles.opener}
        aria-label="Chronicle and charts"
        aria-expanded={place.get('panel') !== undefined}
        onClick={() => place.set({ panel: place.get('panel') ? undefined : 'chronicle', region: undefined })}
      >
        <Icon svg={scroll} />
      </Button>
      <Timeline />
      <Controls />
    </div>
  );
}
