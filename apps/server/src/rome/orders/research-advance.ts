import { CommandHandler } from '@nestjs/cqrs';
import { Order } from '../../commands/order';
import { OrderHandler } from '../../commands/order-handler';
import { TextField } from '../../input/fields';

export class ResearchAdvance extends Order {
  @TextField("The id of an advance in a Veterans campaign's tree") readonly advance!: string;
}

@CommandHandler(ResearchAdvance)
export class ResearchAdvanceHandler extends OrderHandler {}
