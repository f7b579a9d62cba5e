import type { Moment } from '@annales/client';
import type { Side } from '@annales/engine';
import { createContext, use } from 'react';
import type { Passage } from './passages';
import type { Place } from './place';
import type { Playback } from './timeline/use-playback';
import type { GameAndKit } from './with-game';

/** What every part of the replay's screen works from. */
export interface Replay extends GameAndKit {
  readonly place: Place;
  /** The seat that it is seen from, if not the reader's own. */
  readonly seat?: Side;
  readonly passages: readonly Passage[];
  /** Where the reader is. The board follows as soon as it can. */
  readonly version: number;
  readonly index: number;
  /** What the board shows. */
  readonly moment: Moment;
  readonly playback: Playback;
}

export const ReplayContext = createContext<Replay | undefined>(undefined);

export function useReplay(): Replay {
  const replay = use(ReplayContext);
  if (!replay) throw new Error('This belongs inside a replay.');
  return replay;
}
