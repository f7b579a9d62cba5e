import type { CreatedBattle, NewBattle } from '@annales/client';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { User } from '../../accounts/tokens';
import { Marshal } from './marshal';

export class FightBattle extends Command<CreatedBattle> {
  constructor(
    readonly user: User,
    readonly wish: NewBattle,
    readonly signal: AbortSignal,
    readonly key?: string,
  ) {
    super();
  }
}

@CommandHandler(FightBattle)
export class FightBattleHandler implements ICommandHandler<FightBattle> {
  constructor(private readonly marshal: Marshal) {}

  execute({ user, wish, signal, key }: FightBattle): Promise<CreatedBattle> {
    return this.marshal.fight(user, wish, signal, key);
  }
}
