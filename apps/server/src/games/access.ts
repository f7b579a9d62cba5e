import type { Side, Viewer } from '@annales/engine';
import type { StateCache } from '@annales/event-store';
import { HttpStatus } from '@nestjs/common';
import type { User } from '../accounts/tokens';
import { againstTheRules, ProblemError } from '../problems/problem';
import type { StoredGame, StoredSeat } from './games';
import { isOpen, membersOf, sidesOf, sidesSeenBy } from './seated-game';

// What someone who may see a game may do with it, and learn from it.

/** It has a history, from an import or a branch, and waits for its seats to be filled. */
export function isPaused(game: StoredGame): boolean {
  return game.progress.version > 0 && !game.underWay;
}

export function requireStarted({ progress }: StoredGame): void {
  if (progress.version === 0)
    throw againstTheRules('not-started', 'The game starts when every seat is taken.');
}

export function requireUnpaused(game: StoredGame): void {
  if (isPaused(game)) throw againstTheRules('game-paused', 'The game is paused until every seat is taken.');
}

export function requireVersion({ progress }: StoredGame, version: number): void {
  if (version >= 1 && version <= progress.version) return;
  const detail = `This game has versions 1 to ${progress.version}.`;
  throw new ProblemError(HttpStatus.NOT_FOUND, 'version-not-found', detail);
}

/** Goes by how the game stands now: the load of a finished game runs again, and has secrets again. */
export function isOver({ progress }: StoredGame): boolean {
  return progress.outcome !== null;
}

export function requireUnfinished(game: StoredGame): void {
  if (game.underWay && isOver(game))
    throw againstTheRules('game-over', 'This game is over, so its seats stay as they were.');
}

export function requireHost({ hostId, tournamentId }: StoredGame, user: User): void {
  if (tournamentId !== null)
    throw new ProblemError(HttpStatus.FORBIDDEN, 'not-the-host', 'A board of a tournament has no host.');
  if (hostId !== user.id)
    throw new ProblemError(HttpStatus.FORBIDDEN, 'not-the-host', 'Only the host may do this.');
}

export function requireSeat(game: StoredGame, user: User, side: Side): void {
  if (sidesOf(game, user.id).includes(side)) return;
  throw new ProblemError(HttpStatus.FORBIDDEN, 'not-your-seat', `You do not play "${side}" here.`);
}

export function seatOf({ seats }: StoredGame, side: Side): StoredSeat {
  const seat = seats.find((candidate) => candidate.side === side);
  if (seat) return seat;
  const detail = `No seat here plays "${side}". Choose from: ${seats.map((other) => other.side).join(', ')}.`;
  throw new ProblemError(HttpStatus.BAD_REQUEST, 'unknown-side', detail);
}

/** Once a game is under way, an open seat is being kept for somebody else. */
function holdsEveryHumanSeat(game: StoredGame, user: User): boolean {
  const isAnothers = (seat: StoredSeat): boolean =>
    isOpen(seat) ? game.underWay : seat.userId !== null && seat.userId !== user.id;
  return membersOf(game).has(user.id) && !game.seats.some(isAnothers);
}

/** The sides whose secrets the user may see. */
export function viewerOf(game: StoredGame, user: User): Viewer {
  // Whoever is alone in a paused game could read its whole log.
  const seesAll = isOver(game) || (isPaused(game) && holdsEveryHumanSeat(game, user));
  return seesAll ? game.seats.map(({ side }) => side) : sidesSeenBy(game, user.id);
}

export function viewerAs(game: StoredGame, user: User, side: Side | undefined): Viewer {
  const viewer = viewerOf(game, user);
  if (side === undefined) return viewer;
  if (viewer.includes(seatOf(game, side).side)) return [side];
  const detail = `You may look through the eyes of "${side}" once the game is over.`;
  throw new ProblemError(HttpStatus.FORBIDDEN, 'not-your-seat', detail);
}

/** The last version that the user may load, branch from or export, or 0 if there is none. */
export async function lastTakeable(
  game: StoredGame,
  user: User,
  states: Pick<StateCache, 'current'>,
): Promise<number> {
  const isAlone = holdsEveryHumanSeat(game, user);
  const hasNoRival = isPaused(game) || game.seats.every(({ computer }) => computer === null);
  if (isOver(game) || (isAlone && hasNoRival)) return game.progress.version;
  const { openAt } = await states.current(game.stream);
  // Under fog no version is open, and whoever plays only computers could otherwise never save.
  return openAt === 0 && isAlone ? game.progress.version : openAt;
}

export function requireTakeable(version: number): void {
  if (version > 0) return;
  const detail = 'This game has kept secrets from the start. It can be copied once it is over.';
  throw new ProblemError(HttpStatus.FORBIDDEN, 'secrets-in-play', detail);
}

export function requireOwnTable({ isWaitingRoom }: StoredGame): void {
  if (!isWaitingRoom) return;
  throw againstTheRules('waiting-room', 'In a waiting room, the host can only give open seats to computers.');
}

/** For a route that only one kind of game has. */
export function requireRules({ stream }: StoredGame, id: string): void {
  if (stream.rules.id === id) return;
  throw new ProblemError(HttpStatus.NOT_FOUND, 'unknown-route', `Only a game of "${id}" has this route.`);
}
