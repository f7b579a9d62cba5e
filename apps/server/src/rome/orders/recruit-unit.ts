import { CommandHandler } from '@nestjs/cqrs';
import { Order } from '../../commands/order';
import { OrderHandler } from '../../commands/order-handler';
import { TextField } from '../../input/fields';

export class RecruitUnit extends Order {
  @TextField('One of your provinces') readonly province!: string;
  @TextField('A unit type from your roster') readonly unit!: string;
}

@CommandHandler(RecruitUnit)
export class RecruitUnitHandler extends OrderHandler {}
