import { EventStore } from '@annales/event-store';
import { Command, CommandHandler, EventBus, type ICommandHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { Games } from '../games/games';
import { RoomRead } from './news';
import { lastNumberIn } from './reading';
import { pairOf, roomOf } from './rooms';

const RAISE_MARK = `
  INSERT INTO chat_reads (game_id, user_id, pair, through) VALUES ($1, $2, $3, $4)
  ON CONFLICT (game_id, user_id, pair) DO UPDATE SET through = $4 WHERE chat_reads.through < $4
  RETURNING through`;

export class MarkRead extends Command<void> {
  constructor(
    readonly user: User,
    readonly gameId: string,
    readonly room: string,
    readonly through: number,
  ) {
    super();
  }
}

@CommandHandler(MarkRead)
export class MarkReadHandler implements ICommandHandler<MarkRead> {
  constructor(
    private readonly store: EventStore,
    private readonly games: Games,
    private readonly events: EventBus,
  ) {}

  async execute({ user, gameId, room, through }: MarkRead): Promise<void> {
    const { manager } = this.store;
    const { id } = (await this.games.seenBy(user, gameId)).stream;
    const pair = pairOf(user.id, room);
    const mark = Math.min(through, await lastNumberIn(manager, id, pair));
    if (mark === 0) return;
    const raised = await manager.query<unknown[]>(RAISE_MARK, [id, user.id, pair, mark]);
    if (raised.length > 0) this.events.publish(new RoomRead(id, roomOf(user.id, pair), user.id));
  }
}
