import { type Position, TIME_UP } from '@annales/engine';
import type { EventStore } from '@annales/event-store';
import { progressOf } from './progress';
import { awaitedSeats, computerToPlay, hasHumanInPlay, type SeatedGame } from './seated-game';

// A game's row says who is to play now, and by when. It is written with every append.

/** The seats changed while an order was being decided, so whoever gave it may no longer have the right. */
export class TableMoved extends Error {}

const NEXT = `next (
  revision integer, version integer, phase text, turn integer, "waitingOn" text[], outcome json,
  "computerToPlay" boolean, time timestamptz, deadline timestamptz, actor text, "byClock" boolean, "byPerson" boolean)`;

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
      ELSE idle_deadlines END`;

const UPDATE_ONE = `${UPDATE_STANDING}
  FROM json_to_record($2) AS ${NEXT} WHERE id = $1 AND games.revision = next.revision`;

/** For a `GroupAppender`, whose terms are a `standingOf`. A game that anyone else is writing to is passed over. */
export const STANDING_GATE = `${UPDATE_STANDING}
  FROM sound, json_to_record(terms) AS ${NEXT}
  WHERE games.ctid = (
    SELECT ctid FROM games WHERE id = sound.id AND revision = next.revision AND version = sound.version
    FOR NO KEY UPDATE SKIP LOCKED)
  RETURNING games.id`;

/** `actor` is whoever has just moved, or sat down. */
export function standingOf(game: SeatedGame, position: Position, actor?: string): object {
  const { stream, seats, revision } = game;
  const { state } = position;
  const time = new Date();
  return {
    revision,
    ...progressOf(stream.rules, position),
    computerToPlay: computerToPlay(game, state) !== undefined && hasHumanInPlay(game, state),
    time,
    deadline: deadlineFrom(time, game, state),
    actor,
    byClock: actor === TIME_UP.actor,
    byPerson: seats.some(({ side, userId }) => side === actor && userId !== null),
  };
}

/** Part of a transaction. */
export async function recordStanding(
  { manager }: EventStore,
  game: SeatedGame,
  position: Position,
  actor?: string,
): Promise<void> {
  const next = JSON.stringify(standingOf(game, position, actor));
  const [, updated] = await manager.query<[unknown, number]>(UPDATE_ONE, [game.stream.id, next]);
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
