import type { GameDetail } from '@annales/client';
import { useEffect, useEffectEvent } from 'react';
import { channel } from '../session/channel';
import { refreshGame } from './game-query';

/** Asks for the game again whenever it moves on: for a view that cannot be worked out from events. */
export function useLiveView({ id, version }: GameDetail): void {
  const follow = useEffectEvent(() =>
    channel.watch(id, version, {
      onEvents: ({ through }) => void refreshGame(id, through),
      onChange: () => void refreshGame(id),
    }),
  );
  useEffect(() => follow(), [id]);
}
