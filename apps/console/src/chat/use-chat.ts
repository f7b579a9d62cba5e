import type { Chat } from '@annales/client';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useProfile } from '../account/profile';
import { chat } from '../session/api';
import { channel } from '../session/channel';
import { deliver } from './outbox';
import { hear, roomsKey } from './queries';

/** A game's rooms, kept up to date. It also sends whatever an earlier visit left unsent. */
export function useChat(gameId: string): UseQueryResult<Chat> {
  const myId = useProfile().data?.id ?? '';
  useEffect(() => {
    void deliver({ gameId, authorId: myId });
    return channel.on('chat', (push) => {
      if (push.gameId === gameId) hear(push, myId);
    });
  }, [gameId, myId]);
  return useQuery({ queryKey: roomsKey(gameId), queryFn: () => chat.rooms(gameId), gcTime: 0 });
}
