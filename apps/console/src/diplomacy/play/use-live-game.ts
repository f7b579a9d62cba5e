import type { GameDetail } from '@annales/client';
import { kindOf } from '@annales/diplomacy';
import { useEffect } from 'react';
import { readChatAgain } from '../../chat/queries';
import { useLiveView } from '../../play/use-live-view';

/** Keeps the view up to date, and the chat, which closes for retreats. */
export function useLiveGame(game: GameDetail): void {
  useLiveView(game);

  const isRetreat = kindOf(game.phase) === 'retreat';
  useEffect(() => readChatAgain(game.id), [game.id, isRetreat]);
}
