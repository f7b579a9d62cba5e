import type { Side } from '@annales/engine';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { requireSeat, requireUnfinished } from '../games/access';
import { Games } from '../games/games';
import { Tables } from '../games/tables';
import { againstTheRules } from '../problems/problem';
import { giveUpSeats } from './leaving';

export class LeaveSeat extends Command<void> {
  /** @param isResignation says which is meant, so that nobody resigns by leaving just as the game starts. */
  constructor(
    readonly user: User,
    readonly gameId: string,
    readonly side: Side,
    readonly isResignation: boolean,
  ) {
    super();
  }
}

@CommandHandler(LeaveSeat)
export class LeaveSeatHandler implements ICommandHandler<LeaveSeat> {
  constructor(
    private readonly games: Games,
    private readonly tables: Tables,
  ) {}

  async execute({ user, gameId, side, isResignation }: LeaveSeat): Promise<void> {
    await this.tables.change(await this.games.playedBy(user, gameId), (table) => {
      const { game } = table;
      requireSeat(game, user, side);
      requireUnfinished(game);
      if (game.underWay && !isResignation) {
        throw againstTheRules('already-started', 'The game has started. To leave it now, resign.');
      }
      if (!game.underWay && isResignation) {
        throw againstTheRules('not-started', 'The game has not started, so you can simply leave your seat.');
      }
      return giveUpSeats(table, user.id, [side]);
    });
  }
}
