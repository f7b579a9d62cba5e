import type { Chat, ChatMessage, ChatPush, ChatRoom } from '@annales/client';

export const EVERYONE = 'all';

/** What has been read of a room. */
export interface Transcript {
  readonly messages: readonly ChatMessage[];
  readonly through: number;
}

export function mutedIn({ rooms }: Chat): string[] {
  return rooms.filter(({ muted }) => muted).map(({ id }) => id);
}

export function unreadIn({ rooms }: Chat): number {
  return rooms.reduce((sum, { unread }) => sum + unread, 0);
}

/** The rooms after a push, or nothing if they must be read again. */
export function withPush(chat: Chat, { room: id, message }: ChatPush, myId: string): Chat | undefined {
  const room = chat.rooms.find((known) => known.id === id);
  if (!room || message?.number !== room.last + 1 || message.authorId === myId) return undefined;
  const unread = room.unread + (mutedIn(chat).includes(message.authorId) ? 0 : 1);
  const changed: ChatRoom = { ...room, last: message.number, unread };
  return { ...chat, rooms: chat.rooms.map((known) => (known === room ? changed : known)) };
}

/** The transcript with a message that has come by itself, or nothing if that would leave a gap. */
export function withMessage(
  read: Transcript,
  message: ChatMessage,
  muted: readonly string[],
): Transcript | undefined {
  if (message.number <= read.through) return read;
  if (message.number > read.through + 1) return undefined;
  const messages = muted.includes(message.authorId) ? read.messages : [...read.messages, message];
  return { messages, through: message.number };
}
