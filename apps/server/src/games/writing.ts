import { resumeGame, startGame, type Step } from '@annales/engine';
import type { EventStore, Receipt } from '@annales/event-store';
import { randomBytes } from 'node:crypto';
import { enterInLeague, noteStep } from '../league/entrants';
import { GameAdvanced } from './news';
import { SEATING } from './progress';
import { GameRecord, SeatRecord } from './records';
import { isOpen, type SeatedGame } from './seated-game';
import { recordStanding } from './standing';

// Each of these is part of a transaction, whose store it is given.

const INVITATION_BYTES = 16;

type Lineage = Pick<GameRecord, 'kind'> &
  Partial<Pick<GameRecord, 'originId' | 'originVersion' | 'originTurn'>>;

/** Resolves to the game's invitation. */
export async function insertGame(
  { manager }: EventStore,
  { stream: { id }, hostId, options, settings, seats, tournamentId }: SeatedGame,
  lineage: Lineage = { kind: 'start' },
  progress = SEATING,
): Promise<string> {
  const invitation = randomBytes(INVITATION_BYTES).toString('base64url');
  const standing = { ...progress, playedAt: new Date() };
  const table = { id, hostId, invitation, options, tournamentId, ...settings };
  await manager.insert(GameRecord, { ...table, ...lineage, ...standing });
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
  // The game's row is every writer's lock on its stream, so it is taken first.
  await recordStanding(store, game, step.position, step.entries[0]?.cause?.actor);
  await store.append(game.stream, step, receipt);
  await noteStep(store.manager, game, step);
}

/** Makes others who would change the game wait until the transaction ends. */
export async function lockGame({ manager }: EventStore, gameId: string): Promise<void> {
  await manager.query('SELECT FROM games WHERE id = $1 FOR NO KEY UPDATE', [gameId]);
}

/** A game that has a history goes on from its end. Resolves to the news to publish after the commit. */
export async function startIfFull(store: EventStore, waiting: SeatedGame): Promise<GameAdvanced[]> {
  if (waiting.underWay || waiting.seats.some(isOpen)) return [];
  const game = { ...waiting, underWay: true };
  const { stream, seats, options } = game;
  const before = await store.positionAt(stream, (await store.head(stream)).version);
  const step =
    before.version === 0
      ? startGame(stream.rules, { sides: seats.map(({ side }) => side), options }, stream.secret)
      : resumeGame(stream.rules, before, stream.secret);
  await enterInLeague(store.manager, game);
  await recordStep(store, game, step);
  return [new GameAdvanced(game, before, step)];
}
