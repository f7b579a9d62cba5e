import type { Presence } from '@annales/client';
import type { StoredGame } from './games';
import { type Occupant, playersOf, type SeatedGame } from './seated-game';

const MINUTE_MS = 60_000;
/** How long a player may keep a game with no clock waiting, with it closed, and with it open. */
const PATIENCE_MS = { away: 10 * MINUTE_MS, present: 60 * MINUTE_MS };

export function presenceIn(game: SeatedGame, watchers: ReadonlySet<string>): Presence {
  const isWatching = (userId: string | null): boolean => userId !== null && watchers.has(userId);
  return {
    sides: game.seats.filter(({ userId }) => isWatching(userId)).map(({ side }) => side),
    spectators: watchers.size - playersOf(game).filter(isWatching).length,
  };
}

/** Whether a seat's player is holding the game up, so that the host may give the seat away. */
export function isAbsent(
  game: StoredGame,
  { side, userId }: Occupant,
  watchers: ReadonlySet<string>,
): boolean {
  const { underWay, progress, settings, missed, playedAt } = game;
  if (userId === null || !underWay || progress.outcome) return false;
  if (settings.turnSeconds !== null) return missed.includes(side);
  const patience = watchers.has(userId) ? PATIENCE_MS.present : PATIENCE_MS.away;
  return progress.waitingOn.includes(side) && Date.now() - playedAt.getTime() >= patience;
}
