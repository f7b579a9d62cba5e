import type { ChatMessage } from '@annales/client';
import type { Pair } from './rooms';

// Published after the commit, as hints.

export class MessageSent {
  /** @param deafIds are the users who have muted its author. */
  constructor(
    readonly gameId: string,
    readonly pair: Pair,
    readonly message: ChatMessage,
    readonly deafIds: readonly string[],
  ) {}
}

export class RoomRead {
  constructor(
    readonly gameId: string,
    readonly room: string,
    readonly userId: string,
  ) {}
}
