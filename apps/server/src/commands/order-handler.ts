import type { CommandReply } from '@annales/client';
import { Injectable } from '@nestjs/common';
import type { ICommandHandler } from '@nestjs/cqrs';
import { dataOf, ENVELOPE, type Order } from './order';
import { Referee } from './referee';

@Injectable()
export class OrderHandler implements ICommandHandler<Order> {
  constructor(private readonly referee: Referee) {}

  execute(order: Order): Promise<CommandReply> {
    const { game, ...request } = order[ENVELOPE];
    return this.referee.play(game, { ...request, data: dataOf(order) });
  }
}
