import { CommandHandler } from '@nestjs/cqrs';
import { Order } from '../../commands/order';
import { OrderHandler } from '../../commands/order-handler';
import { Optional, TextField, TextListField } from '../../input/fields';

export class Invade extends Order {
  @TextListField('The ids of units that stand in one province') readonly units!: readonly string[];
  @TextField('The province to invade') readonly target!: string;
  @Optional()
  @TextField('The province to cross the border from; the nearest, if left out')
  readonly from?: string;
}

@CommandHandler(Invade)
export class InvadeHandler extends OrderHandler {}
