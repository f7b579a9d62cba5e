import type { Moment, Reason, TurnFigures } from '@annales/client';
import { z } from 'zod';
import { OUTCOME } from '../games/replies';

export const MOMENT = z.object({
  version: z.int(),
  turn: z.int(),
  phase: z.string(),
  waitingOn: z.array(z.string()),
  outcome: OUTCOME,
  view: z.looseObject({}),
  branchesAt: z.int().nullable().describe('Where a branch from here would start; null if you may make none'),
}) satisfies z.ZodType<Moment>;

export const TURN_FIGURES = z.object({
  turn: z.int(),
  version: z.int(),
  sides: z.array(z.object({ side: z.string(), figures: z.record(z.string(), z.number()) })),
}) satisfies z.ZodType<TurnFigures>;

export const REASON = z.object({
  version: z.int().describe("The version of the order's first event"),
  side: z.string(),
  reason: z.string(),
}) satisfies z.ZodType<Reason>;
