import type { TournamentList } from '@annales/client';
import { EventStore } from '@annales/event-store';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { selectSummaries } from './summaries';

const MOST_OF_A_KIND = 50;

const latest = (condition: string): string =>
  `(SELECT id FROM tournaments WHERE ${condition} ORDER BY created_at DESC LIMIT ${MOST_OF_A_KIND})`;

/** However many others there are, the user's own are listed. */
const LISTED = [
  latest(`stage = 'sign-up'`),
  latest(`stage = 'running'`),
  latest(`stage = 'finished'`),
  latest('organiser_id = $1'),
  latest('id IN (SELECT tournament_id FROM tournament_entrants WHERE user_id = $1)'),
].join(' UNION ');

export class ListTournaments extends Query<TournamentList> {
  constructor(readonly user: User) {
    super();
  }
}

@QueryHandler(ListTournaments)
export class ListTournamentsHandler implements IQueryHandler<ListTournaments> {
  constructor(private readonly store: EventStore) {}

  async execute({ user }: ListTournaments): Promise<TournamentList> {
    const clauses = `WHERE id IN (${LISTED}) ORDER BY created_at DESC`;
    return { tournaments: await selectSummaries(this.store.manager, user, clauses) };
  }
}
