import type { ChatMessage, NewMessage } from '@annales/client';
import { EventStore, runPrepared, StateCache } from '@annales/event-store';
import { HttpStatus } from '@nestjs/common';
import { Command, CommandHandler, EventBus, type ICommandHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { Games, type StoredGame } from '../games/games';
import { membersOf, sidesOf } from '../games/seated-game';
import { RateLimits } from '../limits/rate-limits';
import { againstTheRules, ProblemError } from '../problems/problem';
import { isChatOpen } from './is-open';
import { MessageSent } from './news';
import { findMessage, type StoredMessage } from './reading';
import { noSuchRoom, pairOf } from './rooms';

/** A number is taken only once the one before it is committed, so a reader skips none. The lock holds off a cancelling. */
const INSERT_MESSAGE = `
  INSERT INTO chat_messages (game_id, pair, number, id, author_id, side, text, sent_at)
  SELECT id, $2, (SELECT coalesce(max(number), 0) + 1 FROM chat_messages WHERE game_id = $1 AND pair = $2), $3, $4, $5, $6, $7
  FROM games WHERE id = $1 FOR NO KEY UPDATE
  ON CONFLICT DO NOTHING
  RETURNING number, (SELECT name FROM users WHERE users.id = $4),
    ARRAY(SELECT user_id::text FROM mutes WHERE muted_id = $4) AS "deafIds"`;

interface Inserted extends Pick<ChatMessage, 'number' | 'name'> {
  readonly deafIds: string[];
}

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

  async execute(say: Say): Promise<ChatMessage> {
    const { user, gameId, room, message } = say;
    await this.limits.count('message', user.id);
    // It goes round again when another message has just taken the number.
    for (;;) {
      const game = await this.games.playedBy(user, gameId);
      const draft = { gameId: game.stream.id, pair: pairOf(user.id, room), text: message.text };
      const refusal = await this.refusalOf(draft, game);
      const sent = refusal ? undefined : await this.send(say, draft, game);
      if (sent) return sent;
      // A message that got through stays sent, even if the chat has closed or its reader has left since.
      const earlier = await findMessage(this.store.manager, user.id, message.messageId);
      if (earlier) return sameAs(draft, earlier);
      if (refusal) throw refusal;
    }
  }

  private async refusalOf({ pair }: Draft, game: StoredGame): Promise<ProblemError | undefined> {
    if (!pair.every((id) => membersOf(game).has(id))) return noSuchRoom();
    if (await isChatOpen(game, this.states)) return undefined;
    return againstTheRules('chat-closed', 'The rules of the game close the chat in this phase.');
  }

  /** Nothing if its id or its number is taken. */
  private async send(
    say: Say,
    { gameId, pair, text }: Draft,
    game: StoredGame,
  ): Promise<ChatMessage | undefined> {
    const authorId = say.user.id;
    const [side = null] = sidesOf(game, authorId);
    const sentAt = new Date().toISOString();
    const values = [gameId, pair, say.message.messageId, authorId, side, text, sentAt];
    const [inserted] = await runPrepared<Inserted>(this.store.manager, INSERT_MESSAGE, values);
    if (!inserted) return undefined;
    const message = { number: inserted.number, authorId, name: inserted.name, side, text, sentAt };
    this.events.publish(new MessageSent(gameId, pair, message, inserted.deafIds));
    return message;
  }
}

type Draft = Omit<StoredMessage, 'message'> & { readonly text: string };

function sameAs({ gameId, pair, text }: Draft, stored: StoredMessage): ChatMessage {
  if (stored.gameId === gameId && stored.pair.join() === pair.join() && stored.message.text === text) {
    return stored.message;
  }
  const detail = 'This messageId was used for a different message. Give each message a new one.';
  throw new ProblemError(HttpStatus.CONFLICT, 'message-id-reused', detail);
}
