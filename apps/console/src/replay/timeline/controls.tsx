import type { ReactElement } from 'react';
import { Button } from '../../frame/button';
import { turnFrom } from '../passages';
import { useReplay } from '../replay';
import styles from './transport.module.css';
import { type Direction, SPEEDS } from './use-playback';

/** Each points forward, and is mirrored to point back. */
const SIGNS = {
  play: 'M3 1l10 6-10 6z',
  pause: 'M2 1h4v12H2zM8 1h4v12H8z',
  step: 'M1 2h3v10H1zM6 2l8 5-8 5z',
  turn: 'M0 2l6 5-6 5zM6 2l6 5-6 5zM12 2h2v10h-2z',
};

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
  const label = LABELS[direction][by];
  return (
    <Button
      variant="quiet"
      aria-label={label}
      title={label}
      disabled={!passages[index + direction]}
      onClick={() => playback.goTo(by === 'turn' ? turnFrom(passages, index, direction) : index + direction)}
    >
      <Sign path={SIGNS[by]} direction={direction} />
    </Button>
  );
}

function Play({ direction }: { readonly direction: Direction }): ReactElement {
  const { playing, toggle } = useReplay().playback;
  const label = playing === direction ? 'Pause' : LABELS[direction].play;
  return (
    <Button
      variant={direction === 1 ? 'primary' : 'plain'}
      aria-label={label}
      title={label}
      onClick={() => toggle(direction)}
    >
      <Sign path={playing === direction ? SIGNS.pause : SIGNS.play} direction={direction} />
    </Button>
  );
}

function Sign({ path, direction }: { readonly path: string; readonly direction: Direction }): ReactElement {
  return (
    <svg aria-hidden width="15" height="15" viewBox="0 0 14 14" style={{ scale: `${direction} 1` }}>
      <path d={path} fill="currentColor" />
    </svg>
  );
}
