import type { Save } from '@annales/client';
import { EventStore } from '@annales/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { Games } from '../games/games';
import { findSave } from './reading';
import { SaveRecord } from './save-record';

export class RenameSave extends Command<Save> {
  constructor(
    readonly user: User,
    readonly saveId: string,
    readonly name: string,
  ) {
    super();
  }
}

@CommandHandler(RenameSave)
export class RenameSaveHandler implements ICommandHandler<RenameSave> {
  constructor(
    private readonly store: EventStore,
    private readonly games: Games,
  ) {}

  async execute({ user, saveId, name }: RenameSave): Promise<Save> {
    const save = await findSave(this.store.manager, saveId);
    await this.games.playedBy(user, save.gameId);
    await this.store.manager.update(SaveRecord, save.id, { name });
    return { ...save, name };
  }
}
