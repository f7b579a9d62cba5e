import { useEffect, useEffectEvent, useState } from 'react';
import { prefersStillness } from '../../../map/view/motion';
import { recall, remember } from '../../../session/storage';

export const SPEEDS = ['1', '2', '4', '8'] as const;
type Speed = (typeof SPEEDS)[number];

const SPEED_KEY = 'battle-speed';

export interface Playback {
  readonly position: number;
  /** One past the last beat. */
  readonly end: number;
  readonly playing: boolean;
  readonly speed: Speed;
  /** How long this beat lasts at this speed. */
  readonly milliseconds: number;
  readonly toggle: () => void;
  /** Pauses there. */
  readonly goTo: (position: number) => void;
  readonly setSpeed: (speed: Speed) => void;
}

/** `lengths` gives each beat's milliseconds at the usual speed. */
export function usePlayback(lengths: readonly number[], onEnd: () => void): Playback {
  const [position, setPosition] = useState(0);
  const [playing, setPlaying] = useState(() => !prefersStillness());
  const [speed, setSpeed] = useState(() => SPEEDS.find((one) => one === recall(SPEED_KEY)) ?? SPEEDS[0]);
  const end = lengths.length;
  const milliseconds = (lengths[position] ?? 0) / Number(speed);

  function reach(wanted: number): void {
    if (wanted < end) setPosition(wanted);
    else onEnd();
  }
  const onBeatOver = useEffectEvent(reach);

  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => onBeatOver(position + 1), milliseconds);
    return () => clearTimeout(timer);
  }, [playing, position, milliseconds]);

  return {
    position,
    end,
    playing,
    speed,
    milliseconds,
    toggle: () => setPlaying(!playing),
    goTo(wanted) {
      setPlaying(false);
      reach(wanted);
    },
    setSpeed(chosen) {
      remember(SPEED_KEY, chosen);
      setSpeed(chosen);
    },
  };
}
