import type { GameSummary, Seat } from '@annales/client';
import type { User } from '../accounts/tokens';
import type { StoredGame } from './games';

export function summaryOf(
  { stream, progress, seats, playedAt, damage }: StoredGame,
  user: User,
): GameSummary {
  return {
    id: stream.id,
    game: stream.rules.id,
    ...progress,
    seats: seats.map((seat) => seatOf(seat, user)),
    playedAt: playedAt.toISOString(),
    ...(damage && { damagedAt: damage.damagedAt }),
  };
}

function seatOf({ side, userId, userName, computer }: StoredGame['seats'][number], user: User): Seat {
  if (computer !== null) return { side, kind: 'computer', name: computer, mine: false };
  return { side, kind: userId === null ? 'open' : 'human', name: userName, mine: userId === user.id };
}
