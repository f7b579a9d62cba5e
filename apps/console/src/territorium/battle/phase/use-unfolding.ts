import { useEffect, useState } from 'react';
import { prefersStillness } from '../../../map/view/motion';

const LONGEST_BEAT_MS = 550;
/** However many rounds come at once, they are over in this long. */
const LONGEST_RUN_MS = 2400;

export interface Unfolding {
  /** How many rounds the player has been shown. */
  readonly shown: number;
  readonly isPlaying: boolean;
  readonly skip: () => void;
}

/** Shows rounds that arrive together one after another: the first at once, and the rest a beat apart. */
export function useUnfolding(fought: number): Unfolding {
  const [run, setRun] = useState({ from: fought, to: fought, shown: fought });
  if (run.to !== fought) {
    setRun({ from: run.shown, to: fought, shown: prefersStillness() ? fought : run.shown + 1 });
  }
  const { from, to, shown } = run;
  const isPlaying = shown < to;

  useEffect(() => {
    if (!isPlaying) return undefined;
    const beat = Math.min(LONGEST_BEAT_MS, LONGEST_RUN_MS / (to - from));
    const timer = setTimeout(() => setRun({ from, to, shown: shown + 1 }), beat);
    return () => clearTimeout(timer);
  }, [isPlaying, from, to, shown]);

  return { shown, isPlaying, skip: () => setRun({ from, to, shown: to }) };
}
