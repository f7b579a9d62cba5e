import { useEffect, useEffectEvent, useState } from 'react';
import { remember, useRecalled } from '../../../session/storage';

/** Rounds a second, at each notch of the slider. */
export const SPEEDS = [1, 2, 3, 5, 8, 12, 20, 40, 80];

const USUAL_NOTCH = 3;
const NOTCH_KEY = 'arena.speed';
/** A tab that was hidden goes on from where it was, and does not leap. */
const LONGEST_FRAME_MS = 250;

interface Span {
  readonly round: number;
  readonly last: number;
  readonly onRound: (round: number) => void;
}

export interface Playback extends Span {
  readonly playing: boolean;
  readonly notch: number;
  /** Rounds a second. */
  readonly speed: number;
  readonly setNotch: (notch: number) => void;
  /** Plays from the start if nothing is left. */
  readonly toggle: () => void;
  readonly replay: () => void;
  /** Also pauses. */
  readonly goTo: (round: number) => void;
}

export function usePlayback(span: Span, autoplay: boolean): Playback {
  const { round, last, onRound } = span;
  const [wanted, setWanted] = useState(autoplay);
  const recalled = Number(useRecalled(NOTCH_KEY) ?? USUAL_NOTCH);
  const notch = recalled in SPEEDS ? recalled : USUAL_NOTCH;
  const speed = SPEEDS[notch] ?? 1;
  const playing = wanted && round < last;

  const advance = useEffectEvent((rounds: number) => onRound(Math.min(last, round + rounds)));
  useEffect(() => {
    if (!playing) return undefined;
    let before = performance.now();
    let owed = 0;
    let request = requestAnimationFrame(function tick(now) {
      owed += (speed * Math.min(LONGEST_FRAME_MS, Math.max(0, now - before))) / 1000;
      before = now;
      if (owed >= 1) advance(Math.floor(owed));
      owed %= 1;
      request = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(request);
  }, [playing, speed]);

  function replay(): void {
    onRound(0);
    setWanted(true);
  }
  return {
    ...span,
    playing,
    notch,
    speed,
    replay,
    setNotch: (chosen) => remember(NOTCH_KEY, String(chosen)),
    toggle: () => (round < last ? setWanted(!playing) : replay()),
    goTo(chosen) {
      setWanted(false);
      onRound(Math.min(last, Math.max(0, chosen)));
    },
  };
}
