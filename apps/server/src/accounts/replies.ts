import type { CreatedToken, Guest, Profile, TokenList } from '@annales/client';
import { z } from 'zod';
import { TIME } from '../http/replies';

export const SESSION = z.object({ token: z.string() }) satisfies z.ZodType<Guest>;

export const PROFILE = z.object({
  id: z.guid(),
  name: z.string(),
  username: z.string().nullable().describe('Null for a guest'),
}) satisfies z.ZodType<Profile>;

export const CREATED_TOKEN = z.object({
  id: z.guid(),
  token: z.string().describe('Shown this once'),
  expiresAt: TIME,
}) satisfies z.ZodType<CreatedToken>;

const TOKEN = z.object({
  id: z.guid(),
  kind: z.enum(['session', 'api']),
  name: z.string().nullable(),
  createdAt: TIME,
  expiresAt: TIME,
  current: z.boolean(),
});

export const TOKEN_LIST = z.object({ tokens: z.array(TOKEN) }) satisfies z.ZodType<TokenList>;
