import type { Chat, ChatMessage, ChatPage } from '@annales/client';
import { z } from 'zod';
import { TIME } from '../http/replies';

const ROOM = z.object({
  id: z.string().describe('`all`, or the id of the other player'),
  name: z.string().nullable(),
  sides: z.array(z.string()),
  last: z.int(),
  unread: z.int(),
  muted: z.boolean(),
  writable: z.boolean(),
});

export const CHAT = z.object({
  open: z.boolean().describe("False while the game's rules close it"),
  rooms: z.array(ROOM),
}) satisfies z.ZodType<Chat>;

export const CHAT_MESSAGE = z.object({
  number: z.int(),
  authorId: z.guid(),
  name: z.string(),
  side: z.string().nullable(),
  text: z.string(),
  sentAt: TIME,
}) satisfies z.ZodType<ChatMessage>;

export const CHAT_PAGE = z.object({
  messages: z.array(CHAT_MESSAGE),
  through: z.int().describe('The last number that this page covers'),
  more: z.boolean(),
}) satisfies z.ZodType<ChatPage>;
