import type {
  AdminEventPage,
  AdminGame,
  AdminGamePage,
  EventFilter,
  InspectedVersion,
  RecoveredGame,
  Retrial,
  Round,
  Upkeep,
} from './admin-protocol';
import { Http } from './http';

/** The routes for whoever runs the server. */
export class AdminApi {
  private readonly http: Http;

  constructor(origin: string, secret: string) {
    this.http = new Http(origin, { token: () => Promise.resolve(secret) });
  }

  games(filter: { readonly damaged?: string; readonly before?: string } = {}): Promise<AdminGamePage> {
    return this.http.json(['admin', 'games'], { query: filter });
  }

  game(gameId: string): Promise<AdminGame> {
    return this.http.json(['admin', 'games', gameId]);
  }

  events(filter: EventFilter): Promise<AdminEventPage> {
    return this.http.json(['admin', 'events'], { query: filter });
  }

  version(gameId: string, version: string): Promise<InspectedVersion> {
    return this.http.json(['admin', 'games', gameId, 'versions', version]);
  }

  retrial(gameId: string, version: string): Promise<Retrial> {
    return this.http.json(['admin', 'games', gameId, 'versions', version, 'retrial']);
  }

  recover(gameId: string): Promise<RecoveredGame> {
    return this.http.post(['admin', 'games', gameId, 'recovery']);
  }

  upkeep(): Promise<Upkeep> {
    return this.http.json(['admin', 'upkeep']);
  }

  start(work: 'check' | 'rebuild'): Promise<Round> {
    return this.http.post(['admin', 'upkeep', work]);
  }

  backup(): Promise<Blob> {
    return this.http.blob(['admin', 'backup']);
  }
}
