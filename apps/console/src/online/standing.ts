import type { GameSummary, Seat } from '@annales/client';
import { isSeatless } from '../seatless';

export function hasBegun({ phase }: GameSummary): boolean {
  return phase !== 'seating' && phase !== 'paused';
}

export function isDamaged({ damagedAt }: GameSummary): boolean {
  return damagedAt !== undefined;
}

export function isSeated({ seats }: GameSummary): boolean {
  return seats.some(({ mine }) => mine);
}

export function isSpectator(game: GameSummary): boolean {
  return !isSeated(game) && !game.host.mine;
}

export function openSeats(game: GameSummary): Seat[] {
  return isSeatless(game) ? [] : game.seats.filter(({ kind }) => kind === 'open');
}

/** The sides that other people play, or are awaited for. */
export function othersSides({ seats }: GameSummary): string[] {
  return seats.filter(({ kind, mine }) => kind !== 'computer' && !mine).map(({ side }) => side);
}

/** Other people are in it or may come, or a clock runs whether the player is there or not. */
export function isOnline(game: GameSummary): boolean {
  const isOpen = game.public || !game.host.mine || othersSides(game).length > 0;
  return isOpen || game.turnSeconds !== null;
}

export function waitsOnMe(game: GameSummary): boolean {
  if (!hasBegun(game) || isDamaged(game)) return false;
  return game.seats.some(({ side, mine }) => mine && game.waitingOn.includes(side));
}

/** A game played alone always waits on its player, and that is no news. */
export function isCalling(game: GameSummary): boolean {
  return isOnline(game) && waitsOnMe(game);
}

/** Of games listed latest first, the one to go on with. */
export function mostPressing(games: readonly GameSummary[]): GameSummary | undefined {
  return games.find(isCalling) ?? games.find(waitsOnMe) ?? games[0];
}
