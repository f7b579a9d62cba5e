import type { ChatRoom } from '@annales/client';
import { useEffect, useSyncExternalStore } from 'react';
import { chat } from '../session/api';
import { readAgain } from '../session/query-client';
import { roomsKey } from './queries';

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** What is on screen counts as read, unless the tab is hidden. A failure merely leaves it unread. */
export function useMarkRead(gameId: string, { id, unread }: ChatRoom, through: number): void {
  const isHidden = useSyncExternalStore(onVisibilityChange, () => document.hidden);
  const isDue = unread > 0 && through > 0 && !isHidden;
  useEffect(() => {
    if (!isDue) return;
    chat.markRead(gameId, id, through).then(
      () => readAgain(roomsKey(gameId)),
      () => undefined,
    );
  }, [gameId, id, through, isDue]);
}
