import type { ReactElement } from 'react';
import scroll from '~icons/game-icons/scroll-unfurled';
import { Button } from '../../frame/button';
import { Icon } from '../../frame/icon';
import { DetailsLink, Sentence } from '../chronicle/sentence';
import { useReplay } from '../replay';
import { Controls } from './controls';
import { Timeline } from './timeline';
import styles from './transport.module.css';
import { useKeys } from './use-keys';

/** The strip under the map: what has just happened, and every way to move through time. */
export function Transport(): ReactElement {
  const { passages, index, place, playback } = useReplay();
  const current = passages[index];
  useKeys();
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
