import type { SeatedImport, Seating } from '@annales/client';
import { HttpStatus } from '@nestjs/common';
import { Command, CommandHandler, EventBus, type ICommandHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { isPaused } from '../games/access';
import { Games } from '../games/games';
import { SeatsChanged } from '../games/news';
import { SeatRecord } from '../games/records';
import { isOpen } from '../games/seated-game';
import { reseated } from '../games/seating';
import { lockGame, startIfFull } from '../games/writing';
import { againstTheRules, ProblemError } from '../problems/problem';
import { Idempotency } from '../storage/idempotency';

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
    private readonly idempotency: Idempotency,
    private readonly events: EventBus,
  ) {}

  async execute({ user, gameId, seating, key }: AssignSeats): Promise<SeatedImport> {
    const { hostId } = await this.games.seenBy(user, gameId);
    if (hostId !== user.id) {
      throw new ProblemError(HttpStatus.FORBIDDEN, 'not-the-host', 'Only the host may assign the seats.');
    }

    const news: object[] = [];
    const attempt = { key, userId: user.id, request: ['seating', gameId, seating] };
    const reply = await this.idempotency.once(attempt, async (store) => {
      await lockGame(store, gameId);
      const before = await this.games.find(gameId, store.manager);
      if (!isPaused(before) || !before.seats.every(isOpen)) {
        throw againstTheRules('already-seated', 'The seats are assigned. Branch the game to change them.');
      }
      const game = { ...before, seats: reseated(before, seating, user) };
      for (const { side, ...occupant } of game.seats) {
        await store.manager.update(SeatRecord, { gameId, side }, occupant);
      }
      news.push(new SeatsChanged(game), ...(await startIfFull(store, game)));
      return { id: game.stream.id, invitation: game.invitation };
    });
    this.events.publishAll(news);
    return reply;
  }
}
