import type {
  CreatedGame,
  EventPage,
  GameDetail,
  GameList,
  GameSummary,
  MyGame,
  TakenSeat,
  WaitingRoom,
} from '@annales/client';
import { z } from 'zod';
import { TIME } from '../http/replies';

export const CREATED_GAME = z.object({
  id: z.guid(),
  invitation: z.string(),
  invitationLink: z.string().describe('A whole address if the server has a public one, or else a path'),
}) satisfies z.ZodType<CreatedGame>;

export const TAKEN_SEAT = z.object({ side: z.string() }) satisfies z.ZodType<TakenSeat>;

const SEAT = z.object({
  side: z.string(),
  kind: z.enum(['human', 'computer', 'open']),
  name: z.string().nullable(),
  mine: z.boolean(),
  absent: z.boolean().describe('Its player is holding the game up, so the host may give it away'),
});

export const OUTCOME = z.object({ winners: z.array(z.string()) }).nullable();

export const GAME_SUMMARY = z.object({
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
  name: z.string().nullable(),
  public: z.boolean(),
  spectators: z.boolean(),
  turnSeconds: z.int().nullable(),
  waitingRoom: z.boolean().describe('Its sides are dealt at the start, and its deadline is a countdown'),
  host: z.object({ name: z.string(), mine: z.boolean() }),
  playedAt: TIME,
  deadline: TIME.nullable(),
  now: TIME.nullable().describe("The server's time, while there is a deadline"),
  spying: z.literal(true).optional().describe('Present if rivals may overhear parts of a private chat'),
  outline: z.looseObject({}).optional().describe('Its map and optional rules, in the game’s own terms'),
  tournamentId: z.guid().optional().describe('Of the tournament in which it is a board'),
  damagedAt: z.int().optional().describe('The first bad event of a game that has been fenced off'),
}) satisfies z.ZodType<GameSummary>;

export const GAME_LIST = z.object({ games: z.array(GAME_SUMMARY) }) satisfies z.ZodType<GameList>;

export const MY_GAMES = z.object({
  games: z.array(GAME_SUMMARY.extend({ unread: z.int().describe('Chat messages') })),
}) satisfies z.ZodType<GameList<MyGame>>;

export const GAME_DETAIL = GAME_SUMMARY.extend({
  view: z.looseObject({}).nullable().describe('What your seats may see; null until the game starts'),
  canUndo: z.array(z.string()).describe('Those of your sides that could take an order back now'),
  presence: z.object({ sides: z.array(z.string()), spectators: z.int() }),
  computerPlayers: z.array(z.string()),
  invitationLink: z.string().nullable().describe('Null for a spectator'),
}) satisfies z.ZodType<GameDetail>;

export const EVENTS = z.array(z.object({ version: z.int(), type: z.string(), data: z.looseObject({}) }));

export const EVENT_PAGE = z.object({
  events: EVENTS,
  through: z.int().describe('The last version that this page covers'),
  more: z.boolean(),
}) satisfies z.ZodType<EventPage>;

export const WAITING_ROOM = z.object({ id: z.guid() }) satisfies z.ZodType<WaitingRoom>;
