import { EventStore } from '@annales/event-store';
import { HttpStatus } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { Games } from '../games/games';
import { isInvitationTo, requireWelcome } from '../games/invitations';
import { ProblemError } from '../problems/problem';
import { admitSpectator } from './leaving';

export class Spectate extends Command<void> {
  constructor(
    readonly user: User,
    readonly gameId: string,
    readonly invitation?: string,
  ) {
    super();
  }
}

@CommandHandler(Spectate)
export class SpectateHandler implements ICommandHandler<Spectate> {
  constructor(
    private readonly store: EventStore,
    private readonly games: Games,
  ) {}

  async execute({ user, gameId, invitation }: Spectate): Promise<void> {
    const game = await this.games.find(gameId);
    requireWelcome(game, invitation);
    if (!game.settings.spectators) {
      throw new ProblemError(
        HttpStatus.FORBIDDEN,
        'no-spectators',
        'The host of this game allows no spectators.',
      );
    }
    // Whoever came in because the game was public goes out again if it is made private.
    if (isInvitationTo(game, invitation))
      await admitSpectator({ game, manager: this.store.manager }, user.id);
  }
}
