import { CommandHandler } from '@nestjs/cqrs';
import { Order } from '../../commands/order';
import { OrderHandler } from '../../commands/order-handler';
import { TextField, TextListField } from '../../input/fields';

export class MarchTowards extends Order {
  @TextListField('The ids of units that stand in one province') readonly units!: readonly string[];
  @TextField('One of your provinces, however far') readonly to!: string;
}

@CommandHandler(MarchTowards)
export class MarchTowardsHandler extends OrderHandler {}
