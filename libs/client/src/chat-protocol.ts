import type { Side } from '@annales/engine';

// The wire for a game's chat. A room is named `all`, or by the id of the other player in it.

export interface ChatMessage {
  /** Counts the room's messages from 1. Those of players who are muted or gone leave gaps. */
  readonly number: number;
  readonly authorId: string;
  readonly name: string;
  /** What the author played then. Null for a host with no seat. */
  readonly side: Side | null;
  readonly text: string;
  readonly sentAt: string;
}

export interface ChatRoom {
  readonly id: string;
  /** The other player's. Null for `all`. */
  readonly name: string | null;
  /** The other player's. Empty for `all`, and for one who has left. */
  readonly sides: readonly Side[];
  /** The number of its latest message, or 0. */
  readonly last: number;
  readonly unread: number;
  readonly muted: boolean;
  /** False for a spectator, and where the other player has left. */
  readonly writable: boolean;
}

export interface Chat {
  /** False while the game's rules close it. */
  readonly open: boolean;
  /** `all`, and then a room for each other player. */
  readonly rooms: readonly ChatRoom[];
}

export interface ChatPage {
  readonly messages: readonly ChatMessage[];
  /** The last number that this page covers. */
  readonly through: number;
  readonly more: boolean;
}

export interface NewMessage {
  /** A UUID. Sending it again repeats the reply, and not the message. */
  readonly messageId: string;
  readonly text: string;
}

/** The socket's `chat` message: a room has a new message, or you have read it in another tab. */
export interface ChatPush {
  readonly gameId: string;
  readonly room: string;
  readonly message?: ChatMessage;
}
