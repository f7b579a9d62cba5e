import type { LoadedGame } from '@annales/client';
import { resumeGame } from '@annales/engine';
import { EventStore } from '@annales/event-store';
import { HttpStatus } from '@nestjs/common';
import { Command, CommandHandler, EventBus, type ICommandHandler } from '@nestjs/cqrs';
import { isUUID } from 'class-validator';
import type { User } from '../accounts/tokens';
import { Games } from '../games/games';
import { GameAdvanced } from '../games/news';
import { insertGame, recordStep } from '../games/writing';
import { ProblemError } from '../problems/problem';
import { Idempotency } from '../storage/idempotency';
import { SaveRecord } from './save-record';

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
    private readonly idempotency: Idempotency,
    private readonly events: EventBus,
  ) {}

  async execute({ user, saveId, key }: LoadSave): Promise<LoadedGame> {
    const { gameId, version } = await this.findSave(saveId);
    const origin = await this.games.seenBy(user, gameId);
    const saved = await this.store.positionAt(origin.stream, version);

    const news: GameAdvanced[] = [];
    const attempt = { key, userId: user.id, request: ['load', saveId] };
    const reply = await this.idempotency.once(attempt, async (store) => {
      const stream = await store.fork(origin.stream, version);
      const game = { stream, hostId: user.id, options: origin.options, seats: origin.seats };
      const step = resumeGame(stream.rules, saved, stream.secret);
      await insertGame(store, game, { originId: gameId, originVersion: version });
      await recordStep(store, game, step);
      news.push(new GameAdvanced(game, saved, step));
      return { id: stream.id };
    });
    this.events.publishAll(news);
    return reply;
  }

  private async findSave(id: string): Promise<SaveRecord> {
    const save = isUUID(id, 'loose') && (await this.store.manager.findOneBy(SaveRecord, { id }));
    if (!save)
      throw new ProblemError(HttpStatus.NOT_FOUND, 'save-not-found', 'There is no save with this id.');
    return save;
  }
}
