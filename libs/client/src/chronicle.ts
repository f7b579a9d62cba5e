import type { Side } from '@annales/engine';
import type {
  CreatedBranch,
  GameTree,
  Moment,
  NewBranch,
  Reason,
  SeatedImport,
  Seating,
  TurnFigures,
} from './chronicle-protocol';
import { type Credentials, Http } from './http';
import type { EventPage } from './protocol';

const MOST_EVENTS = 5000;

interface EventsWanted {
  readonly after: number;
  /** The seat to see them from. */
  readonly as?: Side;
  /** Event types to leave out. */
  readonly except?: readonly string[];
}

/** The routes for a game's past, as one user. */
export class ChronicleApi {
  private readonly http: Http;

  constructor(origin: string, credentials: Credentials) {
    this.http = new Http(origin, credentials);
  }

  moment<View>(gameId: string, version: number, as?: Side): Promise<Moment<View>> {
    return this.http.json(['games', gameId, 'moments', String(version)], { query: { as } });
  }

  events(gameId: string, { after, as, except = [] }: EventsWanted): Promise<EventPage> {
    const query = { after, as, except: except.join(','), limit: MOST_EVENTS };
    return this.http.json(['games', gameId, 'events'], { query });
  }

  figures(gameId: string): Promise<TurnFigures[]> {
    return this.http.json(['games', gameId, 'figures']);
  }

  reasons(gameId: string, after: number, through: number): Promise<Reason[]> {
    return this.http.json(['games', gameId, 'reasons'], { query: { after, through } });
  }

  branch(gameId: string, body: NewBranch): Promise<CreatedBranch> {
    return this.http.post(['games', gameId, 'branches'], body);
  }

  tree(gameId: string): Promise<GameTree> {
    return this.http.json(['games', gameId, 'tree']);
  }

  seat(gameId: string, seats: Seating): Promise<SeatedImport> {
    return this.http.post(['games', gameId, 'seating'], { seats });
  }

  sample(game: string): Promise<{ id: string }> {
    return this.http.post(['samples', game]);
  }

  renameSave(saveId: string, name: string): Promise<void> {
    return this.http.send(['saves', saveId], { method: 'PATCH', body: { name } });
  }

  removeSave(saveId: string): Promise<void> {
    return this.http.send(['saves', saveId], { method: 'DELETE' });
  }

  log(gameId: string, signal?: AbortSignal): Promise<Blob> {
    return this.http.blob(['games', gameId, 'log'], { signal });
  }
}
