import type { ReactElement } from 'react';
import { Button } from '../../../frame/button';
import { Segmented } from '../../../frame/segmented';
import styles from './controls.module.css';
import { type Playback, SPEEDS } from './use-playback';

const SIGNS = {
  play: 'M3 1l10 6-10 6z',
  pause: 'M2 1h4v12H2zM8 1h4v12H8z',
  step: 'M1 1l8 6-8 6zM10 1h3v12h-3z',
  skip: 'M0 1l7 6-7 6zM7 1l7 6-7 6z',
};

const SPEED_CHOICES = SPEEDS.map((value) => ({ value, label: `${value}×` }));

export function Controls({ playback }: { readonly playback: Playback }): ReactElement {
  const { position, end, playing, speed, toggle, goTo, setSpeed } = playback;
  return (
    <div className={styles.controls}>
      <div className={styles.buttons}>
        <Button autoFocus variant="primary" onClick={toggle}>
          <Sign path={playing ? SIGNS.pause : SIGNS.play} /> {playing ? 'Pause' : 'Play'}
        </Button>
        <Button onClick={() => goTo(position + 1)}>
          <Sign path={SIGNS.step} /> Step
        </Button>
        <Button onClick={() => goTo(end)}>
          <Sign path={SIGNS.skip} /> Skip
        </Button>
      </div>
      <input
        type="range"
        aria-label="Moment of the battle"
        className={styles.course}
        max={end - 1}
        value={position}
        onChange={({ target }) => goTo(target.valueAsNumber)}
      />
      <Segmented label="Speed" choices={SPEED_CHOICES} value={speed} onChange={setSpeed} />
    </div>
  );
}

function Sign({ path }: { readonly path: string }): ReactElement {
  return (
    <svg aria-hidden width="11" height="11" viewBox="0 0 14 14">
      <path d={path} fill="currentColor" />
    </svg>
  );
}
