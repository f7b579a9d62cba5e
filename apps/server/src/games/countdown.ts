import { diceFromSeed, shuffle } from '@annales/engine';
import type { EntityManager } from 'typeorm';
import type { StoredGame } from './games';
import { GameRecord, SeatRecord } from './records';
import { isOpen, playersOf } from './seated-game';

const COUNTDOWN_MS = 10_000;

/** A room's range of ratings widens from the moment that it was last empty. */
export async function noteGathering(manager: EntityManager, game: StoredGame): Promise<void> {
  await manager.query(
    'UPDATE games SET gathering_since = CASE WHEN $2 THEN coalesce(gathering_since, $3) END WHERE id = $1',
    [game.stream.id, playersOf(game).length > 0, new Date()],
  );
}

/**
 * Runs a waiting room's countdown while it is full, and calls it off when a seat opens.
 * True once it has run out, when the sides have been dealt afresh and the game is to start.
 */
export async function countDown(manager: EntityManager, game: StoredGame): Promise<boolean> {
  const { stream, seats, deadline } = game;
  const now = new Date();
  if (seats.some(isOpen)) {
    await manager.update(GameRecord, stream.id, { deadline: null });
    return false;
  }
  if (deadline === null) {
    const countdown = { clockStartedAt: now, deadline: new Date(now.getTime() + COUNTDOWN_MS) };
    await manager.update(GameRecord, stream.id, countdown);
  }
  if (deadline === null || deadline > now) return false;

  const dealt = shuffle(diceFromSeed(`${stream.secret}/sides`), seats);
  for (const [place, { userId, computer }] of dealt.entries()) {
    await manager.update(SeatRecord, { gameId: stream.id, place }, { userId, computer });
  }
  return true;
}
