import { useEffect, useEffectEvent, useState } from 'react';
import type { Direction } from '../../frame/use-transport-keys';

export const SPEEDS = [1, 2, 5, 20, 100];

const PASSAGE_MS = 1000;
/** Past this pace, passages are skipped instead of shown for less time. */
const SHORTEST_BEAT_MS = 200;

export interface Playback {
  /** Undefined while paused. */
  readonly playing?: Direction;
  readonly speed: number;
  readonly setSpeed: (speed: number) => void;
  /** Plays in a direction, from the other end if there is nothing left; or pauses if it is doing so already. */
  readonly toggle: (direction: Direction) => void;
  readonly pause: () => void;
  /** Also pauses. */
  readonly goTo: (index: number) => void;
}

interface Reel {
  readonly index: number;
  readonly last: number;
  /** The board shows `index`. Play waits for it, so a slow server slows the replay and skips nothing. */
  readonly arrived: boolean;
  readonly show: (index: number) => void;
}

export function usePlayback({ index, last, arrived, show }: Reel): Playback {
  const [playing, setPlaying] = useState<Direction>();
  const [speed, setSpeed] = useState(1);
  const beat = Math.max(SHORTEST_BEAT_MS, PASSAGE_MS / speed);
  const within = (wanted: number): number => Math.min(Math.max(0, wanted), last);

  const advance = useEffectEvent((direction: Direction) => {
    if (!arrived) return;
    const next = within(index + direction * Math.round((speed * beat) / PASSAGE_MS));
    show(next);
    if (within(next + direction) === next) setPlaying(undefined);
  });
  useEffect(() => {
    if (!playing) return undefined;
    const timer = setInterval(() => advance(playing), beat);
    return () => clearInterval(timer);
  }, [playing, beat]);

  return {
    playing,
    speed,
    setSpeed,
    pause: () => setPlaying(undefined),
    toggle(direction) {
      setPlaying(playing === direction ? undefined : direction);
      if (playing !== direction && within(index + direction) === index) show(direction === 1 ? 0 : last);
    },
    goTo(wanted) {
      setPlaying(undefined);
      show(within(wanted));
    },
  };
}
