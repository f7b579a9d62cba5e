import type { ChatMessage, NewMessage } from '@annales/client';
import { EventStore, StateCache } from '@annales/event-store';
import { HttpStatus } from '@nestjs/common';
import { Command, CommandHandler, EventBus, type ICommandHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { Games } from '../games/games';
import { membersOf, sidesOf } from '../games/seated-game';
import { lockGame } from '../games/writing';
import { RateLimits } from '../limits/rate-limits';
import { againstTheRules, ProblemError } from '../problems/problem';
import { isChatOpen } from './is-open';
import { MessageSent } from './news';
import { findMessage, lastNumberIn, type StoredMessage } from './reading';
import { noSuchRoom, pairOf } from './rooms';

const INSERT_MESSAGE = `
  INSERT INTO chat_messages (game_id, pair, number, id, author_id, side, text, sent_at)
  VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (author_id, id) DO NOTHING RETURNING number`;

export class Say extends Command<ChatMessage> {
  constructor(
    readonly user: User,
    readonly gameId: string,
    readonly room: string,
    readonly message: NewMessage,
  ) {
    super();
  }
}

@CommandHandler(Say)
export class SayHandler implements ICommandHandler<Say> {
  constructor(
    private readonly store: EventStore,
    private readonly states: StateCache,
    private readonly games: Games,
    private readonly limits: RateLimits,
    private readonly events: EventBus,
  ) {}

  async execute({ user, gameId, room, message: { messageId, text } }: Say): Promise<ChatMessage> {
    await this.limits.count('message', user.id);
    const game = await this.games.playedBy(user, gameId);
    const draft = { gameId: game.stream.id, pair: pairOf(user.id, room), text };
    // A message that got through stays sent, even if the chat has closed or its reader has left since.
    const earlier = await findMessage(this.store.manager, user.id, messageId);
    if (earlier) return sameAs(draft, earlier);

    if (!draft.pair.every((id) => membersOf(game).has(id))) throw noSuchRoom();
    if (!(await isChatOpen(game, this.states))) {
      throw againstTheRules('chat-closed', 'The rules of the game close the chat in this phase.');
    }
    const [side = null] = sidesOf(game, user.id);
    const isNew = await this.insert(draft, [messageId, user.id, side]);
    const message = sameAs(draft, await findMessage(this.store.manager, user.id, messageId));
    if (isNew)
      this.events.publish(new MessageSent(draft.gameId, draft.pair, message, await this.deafTo(user)));
    return message;
  }

  /** False if a copy of the message got there first. */
  private insert({ gameId, pair, text }: Draft, origin: Origin): Promise<boolean> {
    return this.store.transaction(async (store) => {
      // Under the lock, messages are committed in the order of their numbers, so a reader skips none.
      await lockGame(store, gameId);
      const number = (await lastNumberIn(store.manager, gameId, pair)) + 1;
      const row = [gameId, pair, number, ...origin, text, new Date()];
      return (await store.manager.query<unknown[]>(INSERT_MESSAGE, row)).length === 1;
    });
  }

  private async deafTo(author: User): Promise<string[]> {
    const select = 'SELECT user_id AS id FROM mutes WHERE muted_id = $1';
    return (await this.store.manager.query<{ id: string }[]>(select, [author.id])).map(({ id }) => id);
  }
}

type Draft = Omit<StoredMessage, 'message'> & { readonly text: string };
type Origin = readonly [messageId: string, authorId: string, side: string | null];

function sameAs({ gameId, pair, text }: Draft, stored: StoredMessage | undefined): ChatMessage {
  if (stored?.gameId === gameId && stored.pair.join() === pair.join() && stored.message.text === text) {
    return stored.message;
  }
  const detail = 'This messageId was used for a different message. Give each message a new one.';
  throw new ProblemError(HttpStatus.CONFLICT, 'message-id-reused', detail);
}
