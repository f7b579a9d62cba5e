import { useEffect, useState } from 'react';
import { prefersStillness } from '../../../map/view/motion';
import { recall, remember } from '../../../session/storage';
import type { Beat } from './beats';

export const SPEEDS = ['1', '2', '4', '8'] as const;
type Speed = (typeof SPEEDS)[number];

const SPEED_KEY = 'battle-speed';

const MILLISECONDS: Readonly<Record<Beat['event'] & string, number>> = {
  SkirmishBegan: 800,
  EngagementFought: 1700,
  FlightAttempted: 1000,
  SkirmishEnded: 1000,
  StrengthsWeighed: 3000,
};
const OPENING_MILLISECONDS = 1200;

export interface Playback {
  /** One past the last beat is the summary. */
  readonly position: number;
  readonly end: number;
  readonly playing: boolean;
  readonly speed: Speed;
  /** How long this beat lasts at this speed. */
  readonly milliseconds: number;
  readonly toggle: () => void;
  /** Pauses there. */
  readonly goTo: (position: number) => void;
  readonly replay: () => void;
  readonly setSpeed: (speed: Speed) => void;
}

export function usePlayback(beats: readonly Beat[]): Playback {
  const [position, setPosition] = useState(0);
  const [playing, setPlaying] = useState(() => !prefersStillness());
  const [speed, setSpeed] = useState(() => SPEEDS.find((one) => one === recall(SPEED_KEY)) ?? SPEEDS[0]);
  const end = beats.length;
  const event = beats[position]?.event;
  const milliseconds = (event ? MILLISECONDS[event] : OPENING_MILLISECONDS) / Number(speed);

  useEffect(() => {
    if (!playing || position === end) return;
    const timer = setTimeout(() => setPosition(position + 1), milliseconds);
    return () => clearTimeout(timer);
  }, [playing, position, end, milliseconds]);

  return {
    position,
    end,
    playing,
    speed,
    milliseconds,
    toggle: () => setPlaying(!playing),
    goTo(wanted) {
      setPlaying(false);
      setPosition(wanted);
    },
    replay() {
      setPlaying(!prefersStillness());
      setPosition(0);
    },
    setSpeed(chosen) {
      remember(SPEED_KEY, chosen);
      setSpeed(chosen);
    },
  };
}
