import { CommandHandler } from '@nestjs/cqrs';
import { Order } from '../../commands/order';
import { OrderHandler } from '../../commands/order-handler';
import { TextField } from '../../input/fields';

export class CancelTraining extends Order {
  @TextField('One of your provinces') readonly province!: string;
  @TextField('The id that the unit would have had') readonly training!: string;
}

@CommandHandler(CancelTraining)
export class CancelTrainingHandler extends OrderHandler {}
