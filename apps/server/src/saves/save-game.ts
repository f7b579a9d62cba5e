import type { CreatedSave } from '@annales/client';
import { StateCache } from '@annales/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { requireStarted, requireUnpaused } from '../games/access';
import { Games } from '../games/games';
import { HostedGames } from '../games/hosted-games';
import { RateLimits } from '../limits/rate-limits';
import { Idempotency } from '../storage/idempotency';
import { writeSave } from './writing';

export class SaveGame extends Command<CreatedSave> {
  constructor(
    readonly user: User,
    readonly gameId: string,
    readonly name: string,
    readonly key?: string,
  ) {
    super();
  }
}

@CommandHandler(SaveGame)
export class SaveGameHandler implements ICommandHandler<SaveGame> {
  constructor(
    private readonly games: Games,
    private readonly states: StateCache,
    private readonly idempotency: Idempotency,
    private readonly limits: RateLimits,
    private readonly hosted: HostedGames,
  ) {}

  async execute({ user, gameId, name, key }: SaveGame): Promise<CreatedSave> {
    await this.limits.count('command', user.id);
    const game = await this.games.playedBy(user, gameId);
    this.hosted.requirePlayable(game.stream.rules);
    requireStarted(game);
    requireUnpaused(game);
    const position = await this.states.current(game.stream);
    return this.idempotency.once({ key, userId: user.id, request: ['save', gameId, name] }, (store) =>
      writeSave(store, game.stream, position, { name, automatic: false }),
    );
  }
}
