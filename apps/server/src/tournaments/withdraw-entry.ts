import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { requireSignUp } from './rights';
import { SignUps } from './sign-ups';

export class WithdrawEntry extends Command<void> {
  constructor(
    readonly user: User,
    readonly tournamentId: string,
  ) {
    super();
  }
}

@CommandHandler(WithdrawEntry)
export class WithdrawEntryHandler implements ICommandHandler<WithdrawEntry> {
  constructor(private readonly signUps: SignUps) {}

  execute({ user, tournamentId }: WithdrawEntry): Promise<void> {
    return this.signUps.change(tournamentId, async ({ tournament, manager }) => {
      requireSignUp(tournament, 'To leave it now, resign your seat at your board.');
      await manager.query('DELETE FROM tournament_entrants WHERE tournament_id = $1 AND user_id = $2', [
        tournament.id,
        user.id,
      ]);
    });
  }
}
