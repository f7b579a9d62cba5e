import type { LoadedGame } from '@annales/client';
import { EventStore } from '@annales/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { Brancher } from '../branches/brancher';
import { Games } from '../games/games';
import { findSave } from './reading';

export class LoadSave extends Command<LoadedGame> {
  constructor(
    readonly user: User,
    readonly saveId: string,
    readonly key?: string,
  ) {
    super();
  }
}

@CommandHandler(LoadSave)
export class LoadSaveHandler implements ICommandHandler<LoadSave> {
  constructor(
    private readonly store: EventStore,
    private readonly games: Games,
    private readonly brancher: Brancher,
  ) {}

  async execute({ user, saveId, key }: LoadSave): Promise<LoadedGame> {
    const { gameId, version } = await findSave(this.store.manager, saveId);
    const origin = await this.games.playedBy(user, gameId);
    const attempt = { key, userId: user.id, request: ['load', saveId] };
    const { id } = await this.brancher.branch(user, origin, { kind: 'load', version }, attempt);
    return { id };
  }
}
