import type { ReactElement } from 'react';
import { Button } from '../../../frame/button';
import { Slider } from '../../frame/slider';
import styles from './transport.module.css';
import { type Playback, SPEEDS } from './use-playback';

const SIGNS = {
  play: 'M3 1l10 6-10 6z',
  pause: 'M2 1h4v12H2zM8 1h4v12H8z',
  back: 'M10 2h3v10h-3zM8 2L0 7l8 5z',
  forward: 'M1 2h3v10H1zM6 2l8 5-8 5z',
  end: 'M0 2l6 5-6 5zM6 2l6 5-6 5zM12 2h2v10h-2z',
};

/** Every way to move through a battle. */
export function Transport({ playback }: { readonly playback: Playback }): ReactElement {
  const { round, last, playing, speed, goTo } = playback;
  const pace = `${speed} ${speed === 1 ? 'round' : 'rounds'} a second`;
  return (
    <div role="group" aria-label="Playback" className={styles.transport}>
      <div className={styles.keys}>
        <Key sign="back" label="Step back" disabled={round === 0} onClick={() => goTo(round - 1)} />
        <Key sign={playing ? 'pause' : 'play'} label={playing ? 'Pause' : 'Play'} onClick={playback.toggle} />
        <Key sign="forward" label="Step forward" disabled={round === last} onClick={() => goTo(round + 1)} />
        <Key sign="end" label="Skip to the end" disabled={round === last} onClick={() => goTo(last)} />
      </div>
      <Slider
        className={styles.rounds}
        label="Round"
        reading={`${round.toLocaleString('en-GB')} of ${last.toLocaleString('en-GB')}`}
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

interface KeyProps {
  readonly sign: keyof typeof SIGNS;
  readonly label: string;
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

function Key({ sign, label, ...button }: KeyProps): ReactElement {
  const isMain = sign === 'play' || sign === 'pause';
  return (
    <Button variant={isMain ? 'primary' : 'quiet'} aria-label={label} title={label} {...button}>
      <svg aria-hidden width="15" height="15" viewBox="0 0 14 14">
        <path d={SIGNS[sign]} fill="currentColor" />
      </svg>
    </Button>
  );
}
