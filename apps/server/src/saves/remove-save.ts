import { EventStore } from '@annales/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { Games } from '../games/games';
import { findSave } from './reading';
import { SaveRecord } from './save-record';

/** Only the name goes: the game can still be branched at that version. */
export class RemoveSave extends Command<void> {
  constructor(
    readonly user: User,
    readonly saveId: string,
  ) {
    super();
  }
}

@CommandHandler(RemoveSave)
export class RemoveSaveHandler implements ICommandHandler<RemoveSave> {
  constructor(
    private readonly store: EventStore,
    private readonly games: Games,
  ) {}

  async execute({ user, saveId }: RemoveSave): Promise<void> {
    const save = await findSave(this.store.manager, saveId);
    await this.games.playedBy(user, save.gameId);
    await this.store.manager.delete(SaveRecord, save.id);
  }
}
