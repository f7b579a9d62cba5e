import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { entrantsOf } from './reading';
import { requireRegistered, requireSignUp } from './rights';
import { SignUps } from './sign-ups';

/** Entering again changes nothing. */
export class EnterTournament extends Command<void> {
  constructor(
    readonly user: User,
    readonly tournamentId: string,
  ) {
    super();
  }
}

@CommandHandler(EnterTournament)
export class EnterTournamentHandler implements ICommandHandler<EnterTournament> {
  constructor(private readonly signUps: SignUps) {}

  execute({ user, tournamentId }: EnterTournament): Promise<void> {
    return this.signUps.change(tournamentId, async ({ tournament, manager, start }) => {
      requireRegistered(user);
      const entrants = await entrantsOf(manager, tournament.id);
      if (entrants.some(({ userId }) => userId === user.id)) return;
      requireSignUp(tournament, 'Nobody else can enter.');
      await manager.query('INSERT INTO tournament_entrants (tournament_id, user_id) VALUES ($1, $2)', [
        tournament.id,
        user.id,
      ]);
      if (entrants.length + 1 === tournament.size) await start();
    });
  }
}
