import type { DiplomacyOrders } from '@annales/diplomacy';
import type { Type } from '@nestjs/common';
import { CommandHandler } from '@nestjs/cqrs';
import { Order } from '../commands/order';
import { OrderHandler } from '../commands/order-handler';
import { SwitchField, TextListField } from '../input/fields';

class GiveOrders extends Order {
  @TextListField(
    'As players write them, such as "A PAR - BUR". Each replaces any earlier order in its province.',
  )
  readonly orders!: string[];
}

class WithdrawOrders extends Order {
  @TextListField('The codes of the provinces whose orders are withdrawn') readonly provinces!: string[];
}

class SetReady extends Order {
  @SwitchField('The phase ends when every power is ready') readonly ready!: boolean;
}

class VoteDraw extends Order {
  @SwitchField('The vote stands until you change it, or a centre changes hands') readonly accept!: boolean;
}

class Leave extends Order {}

class Rejoin extends Order {}

@CommandHandler(GiveOrders)
class GiveOrdersHandler extends OrderHandler {}

@CommandHandler(WithdrawOrders)
class WithdrawOrdersHandler extends OrderHandler {}

@CommandHandler(SetReady)
class SetReadyHandler extends OrderHandler {}

@CommandHandler(VoteDraw)
class VoteDrawHandler extends OrderHandler {}

@CommandHandler(Leave)
class LeaveHandler extends OrderHandler {}

@CommandHandler(Rejoin)
class RejoinHandler extends OrderHandler {}

/** Its type makes sure that each of the rules' commands has a class, with the fields that they expect. */
export const ORDERS: { [Name in keyof DiplomacyOrders]: Type<Order & DiplomacyOrders[Name]> } = {
  GiveOrders,
  WithdrawOrders,
  SetReady,
  VoteDraw,
  Leave,
  Rejoin,
};

export const ORDER_HANDLERS = [
  GiveOrdersHandler,
  WithdrawOrdersHandler,
  SetReadyHandler,
  VoteDrawHandler,
  LeaveHandler,
  RejoinHandler,
];
