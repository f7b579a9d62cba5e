import type { CreatedSave, LoadedGame, Save, SaveList } from '@annales/client';
import { z } from 'zod';

export const CREATED_SAVE = z.object({ id: z.guid(), version: z.int() }) satisfies z.ZodType<CreatedSave>;
export const LOADED_GAME = z.object({ id: z.guid() }) satisfies z.ZodType<LoadedGame>;

export const SAVE = CREATED_SAVE.extend({
  name: z.string(),
  gameId: z.guid(),
  game: z.string(),
  turn: z.int(),
  sides: z.array(z.string()),
  automatic: z.boolean().describe('Made by the server when the game ended'),
  savedAt: z.string().meta({ format: 'date-time' }),
}) satisfies z.ZodType<Save>;

export const SAVE_LIST = z.object({ saves: z.array(SAVE) }) satisfies z.ZodType<SaveList>;
