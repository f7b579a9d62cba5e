import type { GameDetail, PresencePush } from '@annales/client';
import { useEffect, useEffectEvent } from 'react';
import { readChatAgain } from '../../chat/queries';
import { gameQuery, refreshGame } from '../../play/game-query';
import { channel } from '../../session/channel';
import { queryClient } from '../../session/query-client';
import { hasBegun, isCalling, isOnline } from '../standing';
import { stirMyGames } from '../tidings/my-games';

function notePresence({ gameId, ...presence }: PresencePush): void {
  const { queryKey } = gameQuery(gameId);
  // A reply on its way may be older than this push, and would overwrite it.
  if (queryClient.isFetching({ queryKey }) > 0) void refreshGame(gameId);
  else queryClient.setQueryData<GameDetail>(queryKey, (game) => game && { ...game, presence });
}

/** Follows what lies outside a game's log: its seats, clock, presence and chat. */
export function useLiveTable(game: GameDetail): void {
  const { id } = game;
  const onEvents = useEffectEvent(() => {
    if (!hasBegun(game)) void refreshGame(id);
  });
  const follow = useEffectEvent(() =>
    channel.watch(id, game.version, {
      onEvents: () => onEvents(),
      onChange() {
        void refreshGame(id);
        readChatAgain(id);
      },
    }),
  );
  useEffect(() => follow(), [id]);
  useEffect(() => channel.on('presence', notePresence), []);

  const online = isOnline(game);
  const calling = isCalling(game);
  useEffect(() => {
    if (online) stirMyGames();
  }, [online, calling]);
}
