import { z } from 'zod';

export const WORK = z.object({
  status: z.enum(['waiting', 'running', 'done', 'failed']),
  failure: z.string().nullable().describe('Why it failed'),
});
