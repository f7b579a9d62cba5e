import type { CreatedBranch, NewBranch } from '@annales/client';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { Games } from '../games/games';
import { Brancher } from './brancher';

export class BranchGame extends Command<CreatedBranch> {
  constructor(
    readonly user: User,
    readonly gameId: string,
    readonly wish: NewBranch,
    readonly key?: string,
  ) {
    super();
  }
}

@CommandHandler(BranchGame)
export class BranchGameHandler implements ICommandHandler<BranchGame> {
  constructor(
    private readonly games: Games,
    private readonly brancher: Brancher,
  ) {}

  async execute({ user, gameId, wish, key }: BranchGame): Promise<CreatedBranch> {
    const origin = await this.games.playedBy(user, gameId);
    const attempt = { key, userId: user.id, request: ['branch', gameId, wish] };
    return this.brancher.branch(user, origin, { ...wish, kind: 'branch' }, attempt);
  }
}
