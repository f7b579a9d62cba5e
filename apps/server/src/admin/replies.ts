import type {
  AdminEventPage,
  AdminGame,
  AdminGamePage,
  RecoveredGame,
  InspectedVersion,
  Retrial,
  Round,
  Upkeep,
} from '@annales/client';
import { z } from 'zod';

const TIME = z.string().meta({ format: 'date-time' });
const NEXT = z.string().nullable().describe('The `before` that asks for the next page');
const TYPED = z.object({ type: z.string(), data: z.looseObject({}) });

export const GAME = z.object({
  id: z.guid(),
  game: z.string(),
  version: z.int(),
  turn: z.int(),
  phase: z.string(),
  outcome: z.object({ winners: z.array(z.string()) }).nullable(),
  seats: z.array(
    z.object({ side: z.string(), kind: z.enum(['human', 'computer', 'open']), name: z.string().nullable() }),
  ),
  origin: z.object({ id: z.guid(), version: z.int() }).nullable(),
  damage: z.object({ damagedAt: z.int(), soundThrough: z.int(), reason: z.string() }).nullable(),
  playedAt: TIME,
}) satisfies z.ZodType<AdminGame>;

export const GAME_PAGE = z.object({ games: z.array(GAME), next: NEXT }) satisfies z.ZodType<AdminGamePage>;

export const RECOVERED = z.object({ id: z.guid(), version: z.int() }) satisfies z.ZodType<RecoveredGame>;

const CAUSE = z.object({
  actor: z.string(),
  command: TYPED,
  firstVersion: z.int(),
  lastVersion: z.int(),
  rolled: z.boolean(),
});

const LISTED_EVENT = z.object({
  gameId: z.guid(),
  version: z.int(),
  type: z.string(),
  recordedAt: TIME,
  cause: CAUSE.extend({ command: z.string() }).nullable().describe('Null past a fence'),
  preview: z.string().nullable().describe('The start of its data, as JSON; null past a fence'),
});

export const EVENT_PAGE = z.object({
  events: z.array(LISTED_EVENT),
  next: NEXT,
}) satisfies z.ZodType<AdminEventPage>;

export const VERSION = z.object({
  version: z.int(),
  event: TYPED,
  cause: CAUSE,
  changes: z.array(
    z.object({ path: z.array(z.string()), before: z.unknown().optional(), after: z.unknown().optional() }),
  ),
  state: z.looseObject({}).describe('Whole, with nothing hidden'),
}) satisfies z.ZodType<InspectedVersion>;

export const RETRIAL = z.object({
  cause: CAUSE,
  rulesChanged: z.boolean(),
  agrees: z.boolean(),
  refusal: z.string().nullable(),
  events: z.array(
    z.object({ version: z.int(), recorded: TYPED.nullable(), again: TYPED.nullable(), same: z.boolean() }),
  ),
}) satisfies z.ZodType<Retrial>;

export const ROUND = z.object({
  startedAt: TIME,
  endedAt: TIME.nullable(),
  games: z.int(),
  gamesDone: z.int(),
  events: z.int(),
  eventsDone: z.int(),
  findings: z.array(
    z.object({
      gameId: z.guid(),
      kind: z.enum(['damaged', 'snapshot', 'projection', 'failed', 'league']),
      detail: z.string(),
    }),
  ),
  unlisted: z.int().describe('Findings past the first thousand'),
  failure: z.string().nullable(),
}) satisfies z.ZodType<Round>;

export const UPKEEP = z.object({
  projections: z.array(
    z.object({ name: z.string(), games: z.int(), gamesBehind: z.int(), eventsBehind: z.int() }),
  ),
  check: ROUND.nullable(),
  rebuild: ROUND.nullable(),
}) satisfies z.ZodType<Upkeep>;
