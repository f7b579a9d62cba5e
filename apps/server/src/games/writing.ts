import { type Position, resumeGame, startGame, type Step, TIME_UP } from '@annales/engine';
import type { EventStore, Receipt } from '@annales/event-store';
import { randomBytes } from 'node:crypto';
import { enterInLeague, noteStep } from '../league/entrants';
import { GameAdvanced } from './news';
import { progressOf, SEATING } from './progress';
import { GameRecord, SeatRecord } from './records';
import { awaitedSeats, computerToPlay, hasHumanInPlay, isOpen, type SeatedGame } from './seated-game';

// Each of these is part of a transaction, whose store it is given.

const INVITATION_BYTES = 16;

type Lineage = Pick<GameRecord, 'kind'> &
  Partial<Pick<GameRecord, 'originId' | 'originVersion' | 'originTurn'>>;

/** The seats changed while an order was being decided, so whoever gave it may no longer have the right. */
export class TableMoved extends Error {}

const CLOCK_RUNS_ON = `games.deadline IS NOT NULL AND games.phase = next.phase AND NOT next."byClock"`;

/** On the right of each assignment, a column still has its value from before. */
const UPDATE_STANDING = `
  UPDATE games SET
    under_way = true, version = next.version, phase = next.phase, turn = next.turn, waiting_on = next."waitingOn",
    outcome = next.outcome, computer_to_play = next."computerToPlay", played_at = next.time,
    deadline = CASE WHEN next.deadline IS NOT NULL AND ${CLOCK_RUNS_ON} THEN games.deadline ELSE next.deadline END,
    clock_started_at = CASE WHEN ${CLOCK_RUNS_ON} THEN clock_started_at ELSE next.time END,
    missed = CASE
      WHEN next."byClock" THEN ARRAY(SELECT DISTINCT unnest(missed || waiting_on))
      ELSE array_remove(missed, next.actor) END,
    idle_deadlines = CASE
      WHEN next."byClock" THEN idle_deadlines + 1
      WHEN next."byPerson" THEN 0
      ELSE idle_deadlines END
  FROM json_to_record($3) AS next(
    version integer, phase text, turn integer, "waitingOn" text[], outcome json, "computerToPlay" boolean,
    time timestamptz, deadline timestamptz, actor text, "byClock" boolean, "byPerson" boolean)
  WHERE id = $1 AND revision = $2`;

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
  await store.append(game.stream, step, receipt);
  await recordStanding(store, game, step.position, step.entries[0]?.cause?.actor);
  await noteStep(store.manager, game, step);
}

/** Notes in the game's row who is to play now, and by when. `actor` is whoever has just moved, or sat down. */
export async function recordStanding(
  { manager }: EventStore,
  game: SeatedGame,
  position: Position,
  actor?: string,
): Promise<void> {
  const { stream, seats, revision } = game;
  const { state } = position;
  const time = new Date();
  const next = {
    ...progressOf(stream.rules, position),
    computerToPlay: computerToPlay(game, state) !== undefined && hasHumanInPlay(game, state),
    time,
    deadline: deadlineFrom(time, game, state),
    actor,
    byClock: actor === TIME_UP.actor,
    byPerson: seats.some(({ side, userId }) => side === actor && userId !== null),
  };
  const parameters = [stream.id, revision, JSON.stringify(next)];
  const [, updated] = await manager.query<[unknown, number]>(UPDATE_STANDING, parameters);
  if (updated === 0) throw new TableMoved();
}

/** No clock runs against computers alone. */
function deadlineFrom(time: Date, game: SeatedGame, state: unknown): Date | null {
  const { turnSeconds } = game.settings;
  if (turnSeconds === null || awaitedSeats(game, state).every(({ computer }) => computer !== null))
    return null;
  const seconds = game.stream.rules.phaseSeconds?.(state, turnSeconds) ?? turnSeconds;
  return new Date(time.getTime() + seconds * 1000);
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
