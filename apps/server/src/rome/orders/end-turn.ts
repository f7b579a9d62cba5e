import { CommandHandler } from '@nestjs/cqrs';
import { Order } from '../../commands/order';
import { OrderHandler } from '../../commands/order-handler';

export class EndTurn extends Order {}

@CommandHandler(EndTurn)
export class EndTurnHandler extends OrderHandler {}
