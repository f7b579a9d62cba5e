import type { GameDetail } from '@annales/client';
import type { EngineEvent, RevealedEvent } from '@annales/engine';
import { type Colour, isToldOf, type TerritoriumEvent } from '@annales/territorium';
import { useMemo } from 'react';
import { withoutUndone } from '../../play/undone';
import { useEventsSoFar } from '../../replay/use-events';
import { isLaidOpen } from '../../replay/viewpoint';

export type LoggedEvent = RevealedEvent<TerritoriumEvent | EngineEvent>;

export interface WarLog {
  /** Those that still stand. Undefined until they have been read. */
  readonly events?: readonly LoggedEvent[];
  /** It has yet to catch up with the game. */
  readonly isBehind: boolean;
  readonly error: Error | null;
  readonly retry: () => void;
}

/** What one side has been told. With no side, what everyone has: in a running game, only what is proclaimed. */
export function useWarLog(game: GameDetail, side: Colour | undefined): WarLog {
  const { data, isPlaceholderData, error, refetch } = useEventsSoFar(game, side, []);
  // A placeholder is the log of whoever last held the hot seat.
  const read = isPlaceholderData && !isLaidOpen(game) ? undefined : data;
  const isOnlooker = side === undefined && !isLaidOpen(game);
  const events = useMemo(() => {
    const standing = read && withoutUndone(read.events as readonly LoggedEvent[]);
    return isOnlooker ? standing?.filter(isProclaimed) : standing;
  }, [read, isOnlooker]);
  return { events, isBehind: (read?.through ?? 0) < game.version, error, retry: () => void refetch() };
}

function isProclaimed(event: LoggedEvent): boolean {
  if (event.type === 'Resumed' || event.type === 'Rewound' || event.type === 'TimeRanOut') return true;
  return isToldOf(event, []);
}
