import { formatWhole } from '@annales/engine';
import type { ReactElement } from 'react';
import { Button } from '../../../frame/button';
import { TransportButton } from '../../../frame/transport-button';
import { useTransportKeys } from '../../../frame/use-transport-keys';
import { Slider } from '../../frame/slider';
import styles from './transport.module.css';
import { type Playback, SPEEDS } from './use-playback';

/** Every way to move through a battle. */
export function Transport({ playback }: { readonly playback: Playback }): ReactElement {
  const { round, last, playing, speed, goTo } = playback;
  useTransportKeys({ onStep: (direction) => goTo(round + direction), onPlay: playback.toggle });
  const pace = `${speed} ${speed === 1 ? 'round' : 'rounds'} a second`;
  return (
    <div role="group" aria-label="Playback" className={styles.transport}>
      <div className={styles.keys}>
        <TransportButton
          sign="step"
          direction={-1}
          label="Step back"
          disabled={round === 0}
          onClick={() => goTo(round - 1)}
        />
        <TransportButton
          variant="primary"
          sign={playing ? 'pause' : 'play'}
          label={playing ? 'Pause' : 'Play'}
          onClick={playback.toggle}
        />
        <TransportButton
          sign="step"
          label="Step forward"
          disabled={round === last}
          onClick={() => goTo(round + 1)}
        />
        <TransportButton
          sign="skip"
          label="Skip to the end"
          disabled={round === last}
          onClick={() => goTo(last)}
        />
      </div>
      <Slider
        className={styles.rounds}
        label="Round"
        reading={`${formatWhole(round)} of ${formatWhole(last)}`}
        value={round}
        most={last}
        onChange={goTo}
      />
      <Slider
        className={styles.speed}
        label="Speed"
        reading={pace}
        value={playback.notch}
        most={SPEEDS.length - 1}
        onChange={playback.setNotch}
      />
      <Button className={styles.replay} onClick={playback.replay}>
        Replay this battle
      </Button>
    </div>
  );
}
