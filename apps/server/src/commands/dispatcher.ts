import type { CommandReply, CommandRequest } from '@annales/client';
import { HttpStatus, Inject, Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { LRUCache } from 'lru-cache';
import type { User } from '../accounts/tokens';
import { requireSeat, requireStarted, requireUnpaused } from '../games/access';
import { Games } from '../games/games';
import { HostedGames } from '../games/hosted-games';
import { type SeatedGame, sidesOf } from '../games/seated-game';
import { TableMoved } from '../games/standing';
import { validated } from '../input/validated';
import { RateLimits } from '../limits/rate-limits';
import { ProblemError } from '../problems/problem';
import { cachedGames, SETTINGS, type Settings } from '../settings';
import { ordersOf } from './game-orders';
import { ENVELOPE, type Order } from './order';

/** Turns a request into the game's named command, and puts that on the bus. */
@Injectable()
export class Dispatcher {
  /** The games that orders were last given in. The referee finds out if one has changed since. */
  private readonly known: LRUCache<string, SeatedGame>;

  constructor(
    private readonly games: Games,
    private readonly hosted: HostedGames,
    private readonly limits: RateLimits,
    private readonly bus: CommandBus,
    @Inject(SETTINGS) settings: Settings,
  ) {
    this.known = new LRUCache({ max: cachedGames(settings) });
  }

  async fromUser(user: User, gameId: string, request: CommandRequest): Promise<CommandReply> {
    await this.limits.count('command', user.id);
    const game = this.known.get(gameId);
    const isSeated = game && sidesOf(game, user.id).includes(request.side);
    const order = isSeated ? this.orderOf(game, request) : await this.checkedOrder(user, gameId, request);
    try {
      return await this.bus.execute(order);
    } catch (error) {
      if (!(error instanceof TableMoved)) throw error;
      this.known.delete(order[ENVELOPE].game.stream.id);
      return this.fromUser(user, gameId, request);
    }
  }

  private async checkedOrder(user: User, gameId: string, request: CommandRequest): Promise<Order> {
    const game = await this.games.seenBy(user, gameId);
    this.hosted.requirePlayable(game.stream.rules);
    const order = this.orderOf(game, request);
    requireUnpaused(game);
    requireSeat(game, user, request.side);
    requireStarted(game);
    this.known.set(game.stream.id, game);
    return order;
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
