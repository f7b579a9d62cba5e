import { CommandHandler } from '@nestjs/cqrs';
import { Order } from '../../commands/order';
import { OrderHandler } from '../../commands/order-handler';
import { TextField } from '../../input/fields';

export class BuildBarracks extends Order {
  @TextField('One of your provinces, in a Veterans campaign') readonly province!: string;
}

@CommandHandler(BuildBarracks)
export class BuildBarracksHandler extends OrderHandler {}
