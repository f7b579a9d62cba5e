import type { GameDetail } from '@annales/client';
import { useEffect } from 'react';
import { isOnline } from '../../online/standing';
import { refreshGame } from '../../play/game-query';
import type { Scene } from '../rivals/scene';

/** Asks for the game again when play passes to or from a person, so that it says whom it waits on. */
export function useOthersTurns(game: GameDetail, { campaign, version }: Scene): void {
  const turnsOn = [campaign.active, ...game.waitingOn];
  const concernsPeople = game.seats.some(({ side, kind }) => kind !== 'computer' && turnsOn.includes(side));
  const isStale = isOnline(game) && concernsPeople && !game.waitingOn.includes(campaign.active);
  const needed = isStale ? version : 0;
  useEffect(() => void refreshGame(game.id, needed), [game.id, needed]);
}
