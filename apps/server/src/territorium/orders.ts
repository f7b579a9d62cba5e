import { STANDING_OPTIONS, type StandingOption, type TerritoriumOrders } from '@annales/territorium';
import type { Type } from '@nestjs/common';
import { CommandHandler } from '@nestjs/cqrs';
import { Order } from '../commands/order';
import { OrderHandler } from '../commands/order-handler';
import { ChoiceField, Optional, RangeField, TextField } from '../input/fields';

const MOST_UNITS = 1_000_000_000;

abstract class March extends Order {
  @TextField('The id of a territory of yours') readonly from!: string;
  @TextField('The id of a territory next to it') readonly to!: string;
  @RangeField(1, MOST_UNITS, 'How many go') readonly units!: number;
}

class Move extends March {}

class Attack extends March {}

class SetOption extends Order {
  @TextField('The id of a territory of yours') readonly territory!: string;
  @ChoiceField(STANDING_OPTIONS, 'It stands until it is changed') readonly option!: StandingOption;
}

class Fight extends Order {
  @Optional()
  @RangeField(
    0,
    MOST_UNITS,
    'Fight on until the invaders are down to so many. Left out, one round is fought.',
  )
  readonly downTo?: number;
}

class Retreat extends Order {}

class EndTurn extends Order {}

@CommandHandler(Move)
class MoveHandler extends OrderHandler {}

@CommandHandler(Attack)
class AttackHandler extends OrderHandler {}

@CommandHandler(SetOption)
class SetOptionHandler extends OrderHandler {}

@CommandHandler(Fight)
class FightHandler extends OrderHandler {}

@CommandHandler(Retreat)
class RetreatHandler extends OrderHandler {}

@CommandHandler(EndTurn)
class EndTurnHandler extends OrderHandler {}

/** Its type makes sure that each of the rules' commands has a class, with the fields that they expect. */
export const ORDERS: { [Name in keyof TerritoriumOrders]: Type<Order & TerritoriumOrders[Name]> } = {
  Move,
  Attack,
  SetOption,
  Fight,
  Retreat,
  EndTurn,
};

export const ORDER_HANDLERS = [
  MoveHandler,
  AttackHandler,
  SetOptionHandler,
  FightHandler,
  RetreatHandler,
  EndTurnHandler,
];
