import { type Credentials, Http } from './http';
import type {
  CreatedTournament,
  NewTournament,
  Tournament,
  TournamentBoard,
  TournamentList,
  TournamentSummary,
} from './tournaments-protocol';

export class TournamentsApi {
  private readonly http: Http;

  constructor(origin: string, credentials: Credentials) {
    this.http = new Http(origin, credentials);
  }

  create(tournament: NewTournament): Promise<CreatedTournament> {
    return this.http.post(['tournaments'], tournament);
  }

  async list(): Promise<readonly TournamentSummary[]> {
    return (await this.http.json<TournamentList>(['tournaments'])).tournaments;
  }

  read(id: string): Promise<Tournament> {
    return this.http.json(['tournaments', id]);
  }

  enter(id: string): Promise<void> {
    return this.http.send(['tournaments', id, 'entry'], { method: 'PUT', body: {} });
  }

  withdraw(id: string): Promise<void> {
    return this.http.send(['tournaments', id, 'entry'], { method: 'DELETE' });
  }

  /** For the organiser. */
  start(id: string): Promise<void> {
    return this.http.send(['tournaments', id, 'start'], { method: 'POST', body: {} });
  }

  /** For the organiser, before the start. */
  cancel(id: string): Promise<void> {
    return this.http.send(['tournaments', id], { method: 'DELETE' });
  }
}

/** The furthest board that the caller has reached. */
export function myBoardIn({ entrants, boards }: Tournament): TournamentBoard | undefined {
  const seed = entrants.find(({ mine }) => mine)?.seed;
  return seed ? boards.findLast(({ seeds }) => seeds.includes(seed)) : undefined;
}
