import type { HostedGame } from '../games/hosted-games';
import { Undo } from './undo';

/** The class of each command that a game takes, by its type. */
export function ordersOf({ orders }: HostedGame): HostedGame['orders'] {
  return { ...orders, Undo };
}
