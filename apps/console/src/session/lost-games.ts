import { recall, remember } from './storage';

/** The player has seen the last of their sides fall, although the game itself may go on. */
export function markLost(gameId: string): void {
  remember(`lost.${gameId}`, 'seen');
}

export function isLost(gameId: string): boolean {
  return recall(`lost.${gameId}`) !== undefined;
}
