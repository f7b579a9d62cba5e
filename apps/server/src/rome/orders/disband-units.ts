import { CommandHandler } from '@nestjs/cqrs';
import { Order } from '../../commands/order';
import { OrderHandler } from '../../commands/order-handler';
import { TextListField } from '../../input/fields';

export class DisbandUnits extends Order {
  @TextListField('The ids of units that stand in one province') readonly units!: readonly string[];
}

@CommandHandler(DisbandUnits)
export class DisbandUnitsHandler extends OrderHandler {}
