import { useState } from 'react';
import type { Deed } from './kit';
import type { Passage } from './passages';

/** The most passages that a move may cross and still be shown as a deed, and not as a cut. */
const LONGEST_STEP = 2;

/** What the board's last move through the passages did or undid. */
export function useDeed(passages: readonly Passage[], shown: number): Deed | undefined {
  const [last, setLast] = useState<{ shown: number; deed?: Deed }>({ shown });
  if (last.shown !== shown) {
    const backward = shown < last.shown;
    const event = passages[backward ? shown + 1 : shown]?.event;
    const isStep = Math.abs(shown - last.shown) <= LONGEST_STEP;
    setLast({ shown, deed: event && isStep ? { event, backward } : undefined });
  }
  return last.deed;
}
