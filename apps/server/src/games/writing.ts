import { resumeGame, startGame, type Step } from '@annales/engine';
import type { EventStore, Receipt } from '@annales/event-store';
import { randomBytes } from 'node:crypto';
import { GameAdvanced } from './news';
import { progressOf, SEATING } from './progress';
import { GameRecord, SeatRecord } from './records';
import { computerToPlay, hasHumanInPlay, isFull, type SeatedGame } from './seated-game';

// Each of these is part of a transaction, whose store it is given.

const INVITATION_BYTES = 16;

type Lineage = Pick<GameRecord, 'kind'> &
  Partial<Pick<GameRecord, 'originId' | 'originVersion' | 'originTurn'>>;

/** Resolves to the game's invitation. */
export async function insertGame(
  { manager }: EventStore,
  { stream: { id }, hostId, options, seats }: SeatedGame,
  lineage: Lineage = { kind: 'start' },
  progress = SEATING,
): Promise<string> {
  const invitation = randomBytes(INVITATION_BYTES).toString('base64url');
  const standing = { ...progress, computerToPlay: false, playedAt: new Date() };
  await manager.insert(GameRecord, { id, hostId, invitation, options, ...lineage, ...standing });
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
  const { state } = step.position;
  await store.append(stream, step, receipt);
  await store.manager.update(GameRecord, stream.id, {
    ...progressOf(stream.rules, step.position),
    computerToPlay: computerToPlay(game, state) !== undefined && hasHumanInPlay(game, state),
    playedAt: new Date(),
  });
}

/** Makes others who would change the game's seats wait until the transaction ends. */
export async function lockGame({ manager }: EventStore, gameId: string): Promise<void> {
  await manager.query('SELECT FROM games WHERE id = $1 FOR NO KEY UPDATE', [gameId]);
}

/** A game that has a history goes on from its end. Resolves to the news to publish after the commit. */
export async function startIfFull(store: EventStore, game: SeatedGame): Promise<GameAdvanced[]> {
  if (!isFull(game)) return [];
  const { stream, seats, options } = game;
  const before = await store.positionAt(stream, (await store.head(stream)).version);
  const step =
    before.version === 0
      ? startGame(stream.rules, { sides: seats.map(({ side }) => side), options }, stream.secret)
      : resumeGame(stream.rules, before, stream.secret);
  await recordStep(store, game, step);
  return [new GameAdvanced(game, before, step)];
}
