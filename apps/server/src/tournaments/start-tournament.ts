import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { againstTheRules } from '../problems/problem';
import { FEWEST_ENTRANTS } from './bodies';
import { entrantsOf } from './reading';
import { requireOrganiser, requireSignUp } from './rights';
import { SignUps } from './sign-ups';

export class StartTournament extends Command<void> {
  constructor(
    readonly user: User,
    readonly tournamentId: string,
  ) {
    super();
  }
}

@CommandHandler(StartTournament)
export class StartTournamentHandler implements ICommandHandler<StartTournament> {
  constructor(private readonly signUps: SignUps) {}

  execute({ user, tournamentId }: StartTournament): Promise<void> {
    return this.signUps.change(tournamentId, async ({ tournament, manager, start }) => {
      requireOrganiser(tournament, user);
      requireSignUp(tournament);
      if ((await entrantsOf(manager, tournament.id)).length < FEWEST_ENTRANTS) {
        throw againstTheRules('too-few-entrants', `A tournament needs at least ${FEWEST_ENTRANTS} entrants.`);
      }
      await start();
    });
  }
}
