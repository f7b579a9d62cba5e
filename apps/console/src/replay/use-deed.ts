import { useEffect, useState } from 'react';
import type { Deed } from './kit';
import type { Passage } from './passages';

/** The most passages that a move may cross and still be shown as a deed, and not as a cut. */
const LONGEST_STEP = 2;
/** After a cut the board must rest this long, so that the map keeps still during a scrub. */
const REST_MS = 400;

/** What the board's last move through the passages did or undid; after a cut, what it came to rest on. */
export function useDeed(passages: readonly Passage[], shown: number, paused: boolean): Deed | undefined {
  const [last, setLast] = useState<{ shown: number; deed?: Deed }>({ shown });
  if (last.shown !== shown) {
    const backward = shown < last.shown;
    const event = passages[backward ? shown + 1 : shown]?.event;
    const isStep = Math.abs(shown - last.shown) <= LONGEST_STEP;
    setLast({ shown, deed: event && isStep ? { event, backward } : undefined });
  }

  const unshown = paused && !last.deed ? passages[shown]?.event : undefined;
  useEffect(() => {
    if (!unshown) return undefined;
    const timer = setTimeout(() => setLast({ shown, deed: { event: unshown, backward: false } }), REST_MS);
    return () => clearTimeout(timer);
  }, [unshown, shown]);

  return last.deed;
}
