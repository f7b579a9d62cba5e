import type { SoldierDetail, SoldierSource, SoldierSummary } from '@annales/client';
import { z } from 'zod';
import { TIME } from '../../http/replies';

const VERSION = z.object({ version: z.int(), bytes: z.int(), savedAt: TIME });

export const SOLDIER_SOURCE = VERSION.extend({ source: z.string() }) satisfies z.ZodType<SoldierSource>;

export const SOLDIER = z.object({
  id: z.guid(),
  name: z.string(),
  version: z.int().describe('The latest'),
  savedAt: TIME,
}) satisfies z.ZodType<SoldierSummary>;

export const SOLDIERS = z.object({ soldiers: z.array(SOLDIER) });

export const SOLDIER_DETAIL = SOLDIER.extend({
  source: z.string().describe('Of the latest version'),
  versions: z.array(VERSION).describe('Newest first'),
}) satisfies z.ZodType<SoldierDetail>;
