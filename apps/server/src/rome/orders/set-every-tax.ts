import { TAX_LEVELS, type TaxLevel } from '@annales/rome';
import { CommandHandler } from '@nestjs/cqrs';
import { Order } from '../../commands/order';
import { OrderHandler } from '../../commands/order-handler';
import { ChoiceField } from '../../input/fields';

export class SetEveryTax extends Order {
  @ChoiceField(TAX_LEVELS, 'The tax in all your provinces from now on') readonly level!: TaxLevel;
}

@CommandHandler(SetEveryTax)
export class SetEveryTaxHandler extends OrderHandler {}
