import { TAX_LEVELS, type TaxLevel } from '@annales/rome';
import { CommandHandler } from '@nestjs/cqrs';
import { Order } from '../../commands/order';
import { OrderHandler } from '../../commands/order-handler';
import { ChoiceField, TextField } from '../../input/fields';

export class SetTax extends Order {
  @TextField('One of your provinces') readonly province!: string;
  @ChoiceField(TAX_LEVELS, 'The tax from now on') readonly level!: TaxLevel;
}

@CommandHandler(SetTax)
export class SetTaxHandler extends OrderHandler {}
