import { CommandHandler } from '@nestjs/cqrs';
import { Order } from '../../commands/order';
import { OrderHandler } from '../../commands/order-handler';
import { TextListField } from '../../input/fields';

export class HaltUnits extends Order {
  @TextListField('The ids of marching units that stand in one province') readonly units!: readonly string[];
}

@CommandHandler(HaltUnits)
export class HaltUnitsHandler extends OrderHandler {}
