import type { ReactElement } from 'react';
import { TransportButton } from '../../frame/transport-button';
import type { Direction } from '../../frame/use-transport-keys';
import { turnFrom } from '../passages';
import { useReplay } from '../replay';
import styles from './transport.module.css';
import { SPEEDS } from './use-playback';

const LABELS = {
  1: { play: 'Play', step: 'Step forward', turn: 'Next turn' },
  [-1]: { play: 'Play backward', step: 'Step back', turn: 'Previous turn' },
};

export function Controls(): ReactElement {
  const { playback } = useReplay();
  return (
    <div role="group" aria-label="Playback" className={styles.controls}>
      <Move by="turn" direction={-1} />
      <Move by="step" direction={-1} />
      <Play direction={-1} />
      <Play direction={1} />
      <Move by="step" direction={1} />
      <Move by="turn" direction={1} />
      <select
        aria-label="Speed"
        value={playback.speed}
        onChange={({ target }) => playback.setSpeed(Number(target.value))}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {speed}×
          </option>
        ))}
      </select>
    </div>
  );
}

function Move({
  by,
  direction,
}: {
  readonly by: 'step' | 'turn';
  readonly direction: Direction;
}): ReactElement {
  const { passages, index, playback } = useReplay();
  return (
    <TransportButton
      sign={by === 'turn' ? 'skip' : 'step'}
      direction={direction}
      label={LABELS[direction][by]}
      disabled={!passages[index + direction]}
      onClick={() => playback.goTo(by === 'turn' ? turnFrom(passages, index, direction) : index + direction)}
    />
  );
}

function Play({ direction }: { readonly direction: Direction }): ReactElement {
  const { playing, toggle } = useReplay().playback;
  return (
    <TransportButton
      sign={playing === direction ? 'pause' : 'play'}
      direction={direction}
      label={playing === direction ? 'Pause' : LABELS[direction].play}
      variant={direction === 1 ? 'primary' : 'plain'}
      onClick={() => toggle(direction)}
    />
  );
}
