import type { Side } from '@annales/engine';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { requireHost, requireOwnTable, requireUnfinished, seatOf } from '../games/access';
import { Attendance } from '../games/attendance';
import { Games, type StoredGame, type StoredSeat } from '../games/games';
import { isAbsent } from '../games/presence';
import { occupantFor } from '../games/seating';
import { Tables } from '../games/tables';
import { againstTheRules } from '../problems/problem';
import { admitSpectator } from './leaving';

export class GiveSeat extends Command<void> {
  constructor(
    readonly user: User,
    readonly gameId: string,
    readonly side: Side,
    readonly player: string,
  ) {
    super();
  }
}

@CommandHandler(GiveSeat)
export class GiveSeatHandler implements ICommandHandler<GiveSeat> {
  constructor(
    private readonly games: Games,
    private readonly tables: Tables,
    private readonly attendance: Attendance,
  ) {}

  async execute({ user, gameId, side, player }: GiveSeat): Promise<void> {
    await this.tables.change(await this.games.playedBy(user, gameId), async (table) => {
      const { game } = table;
      requireHost(game, user);
      requireUnfinished(game);
      const seat = seatOf(game, side);
      const occupant = occupantFor(game.stream.rules, player, user);
      if (seat.userId !== null || player === 'me') requireOwnTable(game);
      if (game.underWay) this.requireFair(game, seat, player);
      if (game.underWay && seat.userId !== null) await admitSpectator(table, seat.userId);
      await table.seat({ side, ...occupant });
    });
  }

  private requireFair(game: StoredGame, seat: StoredSeat, player: string): void {
    if (player === 'me') {
      throw againstTheRules(
        'already-started',
        'Once the game has started, the host cannot take a seat this way.',
      );
    }
    const isAnothers = seat.userId !== null && seat.userId !== game.hostId;
    if (isAnothers && !isAbsent(game, seat, this.attendance.watchersOf(game.stream.id))) {
      const detail =
        'A seat can be given away only once its player has missed a deadline, or kept the game waiting.';
      throw againstTheRules('not-absent', detail);
    }
  }
}
