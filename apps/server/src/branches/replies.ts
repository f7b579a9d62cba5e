import type { CreatedBranch, GameTree } from '@annales/client';
import { z } from 'zod';
import { CREATED_GAME, OUTCOME } from '../games/replies';
import { SAVE } from '../saves/replies';

export const CREATED_BRANCH = CREATED_GAME.extend({
  version: z.int().describe('The last version that it shares with the game it came from'),
}) satisfies z.ZodType<CreatedBranch>;

const TREE_GAME = z.object({
  id: z.guid(),
  kind: z.enum(['start', 'load', 'branch', 'import']),
  origin: z.object({ id: z.guid(), version: z.int(), turn: z.int() }).nullable(),
  version: z.int(),
  turn: z.int(),
  outcome: OUTCOME,
  playedAt: z.string().meta({ format: 'date-time' }),
});

export const GAME_TREE = z.object({
  games: z.array(TREE_GAME),
  saves: z.array(SAVE),
}) satisfies z.ZodType<GameTree>;
