import type { Tournament, TournamentBoard } from '@annales/client';
import { EventStore } from '@annales/event-store';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { EntityManager } from 'typeorm';
import type { User } from '../accounts/tokens';
import { HostedGames } from '../games/hosted-games';
import { boardsOf, entrantsOf, findTournament, placesAt, tournamentNotFound } from './reading';
import type { TournamentRecord } from './records';
import { selectSummaries } from './summaries';

const SELECT_TURNS = `
  SELECT id, turn FROM tournament_boards JOIN games ON id = game_id WHERE tournament_boards.tournament_id = $1`;

export class ViewTournament extends Query<Tournament> {
  constructor(
    readonly user: User,
    readonly tournamentId: string,
  ) {
    super();
  }
}

@QueryHandler(ViewTournament)
export class ViewTournamentHandler implements IQueryHandler<ViewTournament> {
  constructor(
    private readonly store: EventStore,
    private readonly hosted: HostedGames,
  ) {}

  /** All is read at one moment, so that the boards agree with the stage and the seeds. */
  execute({ user, tournamentId }: ViewTournament): Promise<Tournament> {
    return this.store.manager.transaction('REPEATABLE READ', async (manager) => {
      const tournament = await findTournament(manager, tournamentId);
      const [summary] = await selectSummaries(manager, user, 'WHERE id = $2', [tournament.id]);
      if (!summary) throw tournamentNotFound();
      const entrants = (await entrantsOf(manager, tournament.id)).map(({ userId, name, seed, rating }) => ({
        name,
        seed,
        rating,
        mine: userId === user.id,
      }));
      const { game, options } = tournament;
      return {
        ...summary,
        options,
        ...(this.hosted.named(game).rules.allowsSpying?.(options) && { spying: true }),
        entrants,
        boards: await bracketOf(manager, tournament),
      };
    });
  }
}

async function bracketOf(
  manager: EntityManager,
  { id, seats }: TournamentRecord,
): Promise<TournamentBoard[]> {
  const boards = await boardsOf(manager, id);
  const games = await manager.query<{ id: string; turn: number }[]>(SELECT_TURNS, [id]);
  const turns = new Map<string | null, number>(games.map((game) => [game.id, game.turn]));
  return boards.map((board) => {
    const { round, number, gameId, winner, verdict } = board;
    const seeds = placesAt(board, boards, seats);
    return { round, number, seeds, gameId, turn: turns.get(gameId) ?? 0, winner, verdict };
  });
}
