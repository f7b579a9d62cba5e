import type { DiplomacyOrders } from '@annales/diplomacy';
import { POWER_UP_KINDS } from '@annales/diplomacy/extras';
import type { Type } from '@nestjs/common';
import { CommandHandler } from '@nestjs/cqrs';
import { Order } from '../commands/order';
import { OrderHandler } from '../commands/order-handler';
import { Optional, SwitchField, TextField, TextListField } from '../input/fields';
import { Spy, SpyHandler } from './spying/spy';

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

const KINDS = `One of: ${POWER_UP_KINDS.join(', ')}`;

class PlayPowerUp extends Order {
  @TextField(`${KINDS}. It replaces any of its kind that you have played in this phase.`)
  readonly kind!: string;
  @TextField('The code of the sanctuary, or of the province where the unit stands now') readonly at!: string;
  @Optional() @TextField('For a march: the code of the place to which the unit goes on') readonly to?: string;
}

class WithdrawPowerUp extends Order {
  @TextField(KINDS) readonly kind!: string;
}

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

@CommandHandler(PlayPowerUp)
class PlayPowerUpHandler extends OrderHandler {}

@CommandHandler(WithdrawPowerUp)
class WithdrawPowerUpHandler extends OrderHandler {}

/** Its type makes sure that each of the rules' commands has a class, with the fields that they expect. */
export const ORDERS: { [Name in keyof DiplomacyOrders]: Type<Order & DiplomacyOrders[Name]> } = {
  GiveOrders,
  WithdrawOrders,
  SetReady,
  VoteDraw,
  Leave,
  Rejoin,
  PlayPowerUp,
  WithdrawPowerUp,
  Spy,
};

export const ORDER_HANDLERS = [
  GiveOrdersHandler,
  WithdrawOrdersHandler,
  SetReadyHandler,
  VoteDrawHandler,
  LeaveHandler,
  RejoinHandler,
  PlayPowerUpHandler,
  WithdrawPowerUpHandler,
  SpyHandler,
];
