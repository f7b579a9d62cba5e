import { CommandHandler } from '@nestjs/cqrs';
import { Order } from '../../commands/order';
import { OrderHandler } from '../../commands/order-handler';
import { TextField, TextListField } from '../../input/fields';

export class MoveUnits extends Order {
  @TextListField('The ids of units that stand in one province') readonly units!: readonly string[];
  @TextField('One of your provinces') readonly to!: string;
}

@CommandHandler(MoveUnits)
export class MoveUnitsHandler extends OrderHandler {}
