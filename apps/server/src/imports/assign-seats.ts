import type { SeatedImport, Seating } from '@annales/client';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { isPaused, requireHost } from '../games/access';
import { Games } from '../games/games';
import { isOpen } from '../games/seated-game';
import { reseated } from '../games/seating';
import { type Table, Tables } from '../games/tables';
import { againstTheRules } from '../problems/problem';

export class AssignSeats extends Command<SeatedImport> {
  constructor(
    readonly user: User,
    readonly gameId: string,
    readonly seating: Seating,
    readonly key?: string,
  ) {
    super();
  }
}

@CommandHandler(AssignSeats)
export class AssignSeatsHandler implements ICommandHandler<AssignSeats> {
  constructor(
    private readonly games: Games,
    private readonly tables: Tables,
  ) {}

  async execute({ user, gameId, seating, key }: AssignSeats): Promise<SeatedImport> {
    const game = await this.games.playedBy(user, gameId);
    const attempt = { key, userId: user.id, request: ['seating', gameId, seating] };
    return this.tables.change(game, (table) => assign(table, user, seating), attempt);
  }
}

async function assign({ game, seat }: Table, user: User, seating: Seating): Promise<SeatedImport> {
  requireHost(game, user);
  if (!isPaused(game) || !game.seats.every(isOpen)) {
    throw againstTheRules('already-seated', 'The seats are assigned. Branch the game to change them.');
  }
  for (const occupant of reseated(game, seating, user)) await seat(occupant);
  return { id: game.stream.id, invitation: game.invitation };
}
