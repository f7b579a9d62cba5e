import { MOST_YEARS_SKIPPED } from '@annales/rome';
import { CommandHandler } from '@nestjs/cqrs';
import { Order } from '../../commands/order';
import { OrderHandler } from '../../commands/order-handler';
import { IntegerField } from '../../input/fields';

export class SkipYears extends Order {
  @IntegerField(`From 1 to ${MOST_YEARS_SKIPPED}`) readonly years!: number;
}

@CommandHandler(SkipYears)
export class SkipYearsHandler extends OrderHandler {}
