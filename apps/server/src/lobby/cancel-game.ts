import { EventStore } from '@annales/event-store';
import { Command, CommandHandler, EventBus, type ICommandHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { requireHost, requireOwnTable } from '../games/access';
import { Games } from '../games/games';
import { TableChanged } from '../games/news';
import { lockGame } from '../games/writing';
import { againstTheRules } from '../problems/problem';

const DEPENDENT_TABLES = ['chat_reads', 'chat_messages', 'spectators', 'seats'];

/** Only a game with no events can go: a log is never deleted. */
export class CancelGame extends Command<void> {
  constructor(
    readonly user: User,
    readonly gameId: string,
  ) {
    super();
  }
}

@CommandHandler(CancelGame)
export class CancelGameHandler implements ICommandHandler<CancelGame> {
  constructor(
    private readonly store: EventStore,
    private readonly games: Games,
    private readonly events: EventBus,
  ) {}

  async execute({ user, gameId }: CancelGame): Promise<void> {
    const { id } = (await this.games.playedBy(user, gameId)).stream;
    const cancelled = await this.store.transaction(async (store) => {
      await lockGame(store, id);
      const game = await this.games.find(id, store.manager);
      requireHost(game, user);
      requireOwnTable(game);
      if (game.progress.version > 0) {
        throw againstTheRules('already-started', 'A game that has a history cannot be cancelled.');
      }
      for (const table of DEPENDENT_TABLES) {
        await store.manager.query(`DELETE FROM ${table} WHERE game_id = $1`, [id]);
      }
      await store.manager.query('DELETE FROM games WHERE id = $1', [id]);
      return game;
    });
    this.events.publish(new TableChanged(cancelled));
  }
}
