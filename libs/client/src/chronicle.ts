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
import type { Credentials } from './http';
import { isProblem, ProblemError, unreachable } from './problem';
import type { EventPage } from './protocol';

const MOST_EVENTS = 5000;

interface Call {
  readonly method?: 'GET' | 'POST' | 'PATCH' | 'DELETE';
  readonly query?: Readonly<Record<string, string | number | undefined>>;
  readonly body?: object;
  readonly signal?: AbortSignal;
}

interface EventsWanted {
  readonly after: number;
  /** The seat to see them from. */
  readonly as?: Side;
  /** Event types to leave out. */
  readonly except?: readonly string[];
}

/** The routes for a game's past, as one user. Every failure is a `ProblemError`. */
export class ChronicleApi {
  constructor(
    private readonly origin: string,
    private readonly credentials: Credentials,
  ) {}

  moment<View>(gameId: string, version: number, as?: Side): Promise<Moment<View>> {
    return this.read(['games', gameId, 'moments', String(version)], { query: { as } });
  }

  events(gameId: string, { after, as, except = [] }: EventsWanted): Promise<EventPage> {
    const query = { after, as, except: except.join(',') || undefined, limit: MOST_EVENTS };
    return this.read(['games', gameId, 'events'], { query });
  }

  figures(gameId: string): Promise<TurnFigures[]> {
    return this.read(['games', gameId, 'figures']);
  }

  reasons(gameId: string, after: number, through: number): Promise<Reason[]> {
    return this.read(['games', gameId, 'reasons'], { query: { after, through } });
  }

  branch(gameId: string, body: NewBranch): Promise<CreatedBranch> {
    return this.read(['games', gameId, 'branches'], { method: 'POST', body });
  }

  tree(gameId: string): Promise<GameTree> {
    return this.read(['games', gameId, 'tree']);
  }

  seat(gameId: string, seats: Seating): Promise<SeatedImport> {
    return this.read(['games', gameId, 'seating'], { method: 'POST', body: { seats } });
  }

  async renameSave(saveId: string, name: string): Promise<void> {
    await this.call(['saves', saveId], { method: 'PATCH', body: { name } });
  }

  async removeSave(saveId: string): Promise<void> {
    await this.call(['saves', saveId], { method: 'DELETE' });
  }

  async log(gameId: string, signal?: AbortSignal): Promise<Blob> {
    const response = await this.call(['games', gameId, 'log'], { signal });
    return response.blob().catch(cutOff);
  }

  private async read<Reply>(path: readonly string[], call: Call = {}): Promise<Reply> {
    const response = await this.call(path, call);
    return (await response.json().catch(cutOff)) as Reply;
  }

  private async call(path: readonly string[], { method, query = {}, body, signal }: Call): Promise<Response> {
    const url = new URL(`${this.origin}/api/${path.map(encodeURIComponent).join('/')}`);
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined) url.searchParams.set(name, String(value));
    }
    const headers = {
      authorization: `Bearer ${await this.credentials.token()}`,
      ...(body && { 'content-type': 'application/json' }),
    };
    const response = await fetch(url, { method, headers, signal, body: body && JSON.stringify(body) }).catch(
      cutOff,
    );
    if (response.ok) return response;
    throw problemIn(await response.json().catch(() => undefined));
  }
}

/** The refusal that a failed reply holds. One that holds none did not come from the server. */
export function problemIn(reply: unknown): ProblemError {
  return isProblem(reply) ? new ProblemError(reply) : unreachable();
}

function cutOff(): never {
  throw unreachable();
}
