import type { ChatMessage } from '@annales/client';
import { Relayed } from '../nodes/relayed';
import type { Pair } from './rooms';

// Published after the commit, as hints.

@Relayed('message-sent')
export class MessageSent {
  /** @param deafIds are the users who have muted its author. */
  constructor(
    readonly gameId: string,
    readonly pair: Pair,
    readonly message: ChatMessage,
    readonly deafIds: readonly string[],
  ) {}
}

@Relayed('room-read')
export class RoomRead {
  constructor(
    readonly gameId: string,
    readonly room: string,
    readonly userId: string,
  ) {}
}
