import type { CreatedGame, EventPage, GameDetail, GameList, GameSummary, TakenSeat } from '@annales/client';
import { z } from 'zod';

export const CREATED_GAME = z.object({
  id: z.guid(),
  invitation: z.string(),
}) satisfies z.ZodType<CreatedGame>;

export const TAKEN_SEAT = z.object({ side: z.string() }) satisfies z.ZodType<TakenSeat>;

const SEAT = z.object({
  side: z.string(),
  kind: z.enum(['human', 'computer', 'open']),
  name: z.string().nullable(),
  mine: z.boolean(),
});

export const OUTCOME = z.object({ winners: z.array(z.string()) }).nullable();

const GAME_SUMMARY = z.object({
  id: z.guid(),
  game: z.string(),
  version: z.int().describe('0 until the game starts'),
  phase: z
    .string()
    .describe('`seating` until the game starts; `paused` while an import or branch has open seats'),
  turn: z.int(),
  seats: z.array(SEAT),
  waitingOn: z.array(z.string()),
  outcome: OUTCOME,
  playedAt: z.string().meta({ format: 'date-time' }),
  damagedAt: z.int().optional().describe('The first bad event of a game that has been fenced off'),
}) satisfies z.ZodType<GameSummary>;

export const GAME_LIST = z.object({ games: z.array(GAME_SUMMARY) }) satisfies z.ZodType<GameList>;

export const GAME_DETAIL = GAME_SUMMARY.extend({
  view: z.looseObject({}).nullable().describe('What your seats may see; null until the game starts'),
  canUndo: z.array(z.string()).describe('Those of your sides that could take an order back now'),
}) satisfies z.ZodType<GameDetail>;

export const EVENTS = z.array(z.object({ version: z.int(), type: z.string(), data: z.looseObject({}) }));

export const EVENT_PAGE = z.object({
  events: EVENTS,
  through: z.int().describe('The last version that this page covers'),
  more: z.boolean(),
}) satisfies z.ZodType<EventPage>;
