import type { GameSummary, Seat } from '@annales/client';
import type { User } from '../accounts/tokens';
import type { Attendance } from './attendance';
import type { StoredGame, StoredSeat } from './games';
import { isAbsent } from './presence';

export function summaryOf(game: StoredGame, user: User, attendance: Attendance): GameSummary {
  const { stream, progress, settings, seats, playedAt, damage, tournamentId } = game;
  // No deadline fires in a game that has been fenced off.
  const deadline = damage ? null : game.deadline;
  const watchers = attendance.watchersOf(stream.id);
  const outline = stream.rules.outline?.(game.options);
  return {
    id: stream.id,
    game: stream.rules.id,
    ...progress,
    ...settings,
    waitingRoom: game.isWaitingRoom,
    host: { name: game.hostName, mine: game.hostId === user.id && tournamentId === null },
    seats: seats.map((seat) => ({ ...seatOf(seat, user), absent: isAbsent(game, seat, watchers) })),
    playedAt: playedAt.toISOString(),
    deadline: deadline?.toISOString() ?? null,
    now: deadline && new Date().toISOString(),
    ...(stream.rules.allowsSpying?.(game.options) && { spying: true }),
    ...(outline && { outline }),
    ...(tournamentId !== null && { tournamentId }),
    ...(damage && { damagedAt: damage.damagedAt }),
  };
}

function seatOf({ side, userId, userName, computer }: StoredSeat, user: User): Omit<Seat, 'absent'> {
  if (computer !== null) return { side, kind: 'computer', name: computer, mine: false };
  return { side, kind: userId === null ? 'open' : 'human', name: userName, mine: userId === user.id };
}
