import { BEFORE_THE_START, startGame, type Step } from '@annales/engine';
import type { EventStore, Receipt } from '@annales/event-store';
import { randomBytes } from 'node:crypto';
import { GameAdvanced } from './news';
import { progressOf, SEATING } from './progress';
import { GameRecord, SeatRecord } from './records';
import { computerToPlay, hasStarted, type SeatedGame } from './seated-game';

// Each of these is part of a transaction, whose store it is given.

const INVITATION_BYTES = 16;

/** Resolves to the game's invitation. */
export async function insertGame(
  { manager }: EventStore,
  { stream: { id }, hostId, options, seats }: SeatedGame,
  origin?: Pick<GameRecord, 'originId' | 'originVersion'>,
): Promise<string> {
  const invitation = randomBytes(INVITATION_BYTES).toString('base64url');
  const standing = { ...SEATING, computerToPlay: false, playedAt: new Date() };
  await manager.insert(GameRecord, { id, hostId, invitation, options, ...origin, ...standing });
  await manager.insert(
    SeatRecord,
    seats.map(({ side, userId, computer }, place) => ({ gameId: id, place, side, userId, computer })),
  );
  return invitation;
}

export async function recordStep(
  store: EventStore,
  game: SeatedGame,
  step: Step,
  receipt?: Receipt,
): Promise<void> {
  const { stream } = game;
  await store.append(stream, step, receipt);
  await store.manager.update(GameRecord, stream.id, {
    ...progressOf(stream.rules, step.position),
    computerToPlay: computerToPlay(game, step.position.state) !== undefined,
    playedAt: new Date(),
  });
}

/** Resolves to the news that is to be published after the commit. */
export async function startIfFull(store: EventStore, game: SeatedGame): Promise<GameAdvanced[]> {
  if (!hasStarted(game)) return [];
  const { stream, seats, options } = game;
  const step = startGame(stream.rules, { sides: seats.map(({ side }) => side), options }, stream.secret);
  await recordStep(store, game, step);
  return [new GameAdvanced(game, BEFORE_THE_START, step)];
}
