import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { TournamentRecord } from './records';
import { requireOrganiser, requireSignUp } from './rights';
import { SignUps } from './sign-ups';

export class CancelTournament extends Command<void> {
  constructor(
    readonly user: User,
    readonly tournamentId: string,
  ) {
    super();
  }
}

@CommandHandler(CancelTournament)
export class CancelTournamentHandler implements ICommandHandler<CancelTournament> {
  constructor(private readonly signUps: SignUps) {}

  execute({ user, tournamentId }: CancelTournament): Promise<void> {
    return this.signUps.change(tournamentId, async ({ tournament, manager }) => {
      requireOrganiser(tournament, user);
      requireSignUp(tournament, 'It now runs to its end.');
      await manager.delete(TournamentRecord, tournament.id);
    });
  }
}
