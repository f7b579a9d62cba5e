import type { GameDetail } from '@annales/client';
import { kindOf } from '@annales/diplomacy';
import { useEffect, useEffectEvent } from 'react';
import { readChatAgain } from '../../chat/queries';
import { refreshGame } from '../../play/game-query';
import { channel } from '../../session/channel';

/** Keeps the view up to date, and the chat, which closes for retreats. */
export function useLiveGame({ id, version, phase }: GameDetail): void {
  const follow = useEffectEvent(() =>
    channel.watch(id, version, {
      onEvents: ({ through }) => void refreshGame(id, through),
      onChange: () => void refreshGame(id),
    }),
  );
  useEffect(() => follow(), [id]);

  const isRetreat = kindOf(phase) === 'retreat';
  useEffect(() => readChatAgain(id), [id, isRetreat]);
}
