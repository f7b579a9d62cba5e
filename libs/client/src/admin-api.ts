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
import { problemIn } from './chronicle';
import { send } from './http';

/** The routes for whoever runs the server. Every failure is a `ProblemError`. */
export class AdminApi {
  private readonly headers: Readonly<Record<string, string>>;

  constructor(
    private readonly origin: string,
    secret: string,
  ) {
    // A secret has nothing that needs encoding, but a mistyped one may have what no header can hold.
    this.headers = { authorization: `Bearer ${encodeURIComponent(secret)}` };
  }

  games(filter: { readonly damaged?: string; readonly before?: string } = {}): Promise<AdminGamePage> {
    return this.get(['games'], filter);
  }

  game(gameId: string): Promise<AdminGame> {
    return this.get(['games', gameId]);
  }

  events(filter: EventFilter): Promise<AdminEventPage> {
    return this.get(['events'], filter);
  }

  version(gameId: string, version: string): Promise<InspectedVersion> {
    return this.get(['games', gameId, 'versions', version]);
  }

  retrial(gameId: string, version: string): Promise<Retrial> {
    return this.get(['games', gameId, 'versions', version, 'retrial']);
  }

  recover(gameId: string): Promise<RecoveredGame> {
    return this.post(['games', gameId, 'recovery']);
  }

  upkeep(): Promise<Upkeep> {
    return this.get(['upkeep']);
  }

  start(work: 'check' | 'rebuild'): Promise<Round> {
    return this.post(['upkeep', work]);
  }

  async backup(): Promise<Blob> {
    const response = await fetch(this.urlOf(['backup']), { headers: this.headers }).catch(() => undefined);
    const file = response?.ok ? await response.blob().catch(() => undefined) : undefined;
    if (file) return file;
    throw problemIn(await response?.json().catch(() => undefined));
  }

  private get<Reply>(path: readonly string[], query: object = {}): Promise<Reply> {
    const given = Object.entries(query).filter((pair): pair is [string, string] => Boolean(pair[1]));
    const url = `${this.urlOf(path)}?${new URLSearchParams(given).toString()}`;
    return send({ method: 'GET', url, headers: this.headers });
  }

  private post<Reply>(path: readonly string[]): Promise<Reply> {
    return send({ method: 'POST', url: this.urlOf(path), body: {}, headers: this.headers });
  }

  private urlOf(path: readonly string[]): string {
    return `${this.origin}/api/admin/${path.map(encodeURIComponent).join('/')}`;
  }
}
