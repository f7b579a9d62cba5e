import { CommandHandler } from '@nestjs/cqrs';
import { Order } from './order';
import { OrderHandler } from './order-handler';

/** The engine's own command, which every game has. */
export class Undo extends Order {}

@CommandHandler(Undo)
export class UndoHandler extends OrderHandler {}
