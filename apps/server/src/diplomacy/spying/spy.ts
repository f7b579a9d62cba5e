import type { CommandReply } from '@annales/client';
import type { Spying } from '@annales/diplomacy/extras';
import type { Step } from '@annales/engine';
import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { dataOf, ENVELOPE, Order } from '../../commands/order';
import { Referee } from '../../commands/referee';
import { TextListField } from '../../input/fields';
import { fileReport } from './writing';

export class Spy extends Order {
  @TextListField('The two rival powers whose private chat is to be overheard') readonly on!: string[];
}

/** The report is committed with the event, so neither can be lost or repeated without the other. */
@CommandHandler(Spy)
export class SpyHandler implements ICommandHandler<Spy> {
  constructor(private readonly referee: Referee) {}

  execute(order: Spy): Promise<CommandReply> {
    const { game, ...request } = order[ENVELOPE];
    return this.referee.play(game, { ...request, data: dataOf(order) }, ({ manager }, step) =>
      fileReport(manager, game, spyingIn(step)),
    );
  }
}

function spyingIn({ entries: [first] }: Step): Spying {
  if (first?.type !== 'Spied') throw new RangeError('The command to spy did not lead to a spying.');
  return first.data as Spying;
}
