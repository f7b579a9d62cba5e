import type { CommandReply, CommandRequest } from '@annales/client';
import { HttpStatus, Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { requireStarted, requireUnpaused } from '../games/access';
import { Games } from '../games/games';
import { HostedGames } from '../games/hosted-games';
import { type SeatedGame, sidesOf } from '../games/seated-game';
import { validated } from '../input/validated';
import { ProblemError } from '../problems/problem';
import { ordersOf } from './game-orders';
import { ENVELOPE, type Order } from './order';
import { RateLimit } from './rate-limit';

/** Turns a request into the game's named command, and puts that on the bus. */
@Injectable()
export class Dispatcher {
  constructor(
    private readonly games: Games,
    private readonly hosted: HostedGames,
    private readonly rateLimit: RateLimit,
    private readonly bus: CommandBus,
  ) {}

  async fromUser(user: User, gameId: string, request: CommandRequest): Promise<CommandReply> {
    await this.rateLimit.count(user);
    const game = await this.games.seenBy(user, gameId);
    const order = this.orderOf(game, request);
    requireUnpaused(game);
    if (!sidesOf(game, user.id).includes(request.side)) {
      throw new ProblemError(
        HttpStatus.FORBIDDEN,
        'not-your-seat',
        `You do not play "${request.side}" here.`,
      );
    }
    requireStarted(game);
    return this.bus.execute(order);
  }

  private orderOf(game: SeatedGame, { data, ...request }: CommandRequest): Order {
    const orders = ordersOf(this.hosted.named(game.stream.rules.id));
    const shape = Object.hasOwn(orders, request.type) ? orders[request.type] : undefined;
    if (!shape) {
      const detail = `There is no command "${request.type}". Choose from: ${Object.keys(orders).join(', ')}.`;
      throw new ProblemError(HttpStatus.BAD_REQUEST, 'unknown-command', detail);
    }
    const order = validated(shape, data, 'data');
    order[ENVELOPE] = { ...request, game };
    return order;
  }
}
