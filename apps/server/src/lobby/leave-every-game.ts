import { EventStore } from '@annales/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { Games, IDS_OF_A_USERS_GAMES } from '../games/games';
import { GameRecord } from '../games/records';
import { sidesOf } from '../games/seated-game';
import { passHostingOn, type Table, Tables } from '../games/tables';
import { giveUpSeats } from './leaving';

/** Finished games keep their seats, as the record of who played. */
const SELECT_UNFINISHED = `
  SELECT id FROM games WHERE id IN (${IDS_OF_A_USERS_GAMES}) AND (outcome IS NULL OR NOT under_way)`;

export class LeaveEveryGame extends Command<void> {
  constructor(readonly user: User) {
    super();
  }
}

@CommandHandler(LeaveEveryGame)
export class LeaveEveryGameHandler implements ICommandHandler<LeaveEveryGame> {
  constructor(
    private readonly store: EventStore,
    private readonly games: Games,
    private readonly tables: Tables,
  ) {}

  async execute({ user }: LeaveEveryGame): Promise<void> {
    for (const { id } of await this.store.manager.query<{ id: string }[]>(SELECT_UNFINISHED, [user.id])) {
      await this.tables.change(await this.games.find(id), (table) => leave(table, user));
    }
  }
}

async function leave(table: Table, user: User): Promise<void> {
  const { game, manager } = table;
  await giveUpSeats(table, user.id, sidesOf(game, user.id));
  if (game.hostId === user.id && !(await passHostingOn(table))) {
    await manager.update(GameRecord, game.stream.id, { public: false, name: null });
  }
}
