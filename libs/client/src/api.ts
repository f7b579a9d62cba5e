import type { GameEvent } from '@annales/engine';
import { type Credentials, send, sendAs } from './http';
import type {
  CreatedGame,
  CreatedSave,
  EventPage,
  GameDetail,
  GameSummary,
  Guest,
  LoadedGame,
  NewGame,
  Save,
} from './protocol';

type Query = Readonly<Record<string, string | number | undefined>>;

export function createGuest(origin: string, name: string): Promise<Guest> {
  return send({ method: 'POST', url: `${origin}/api/guests`, body: { name } });
}

/** The HTTP routes, as one user. Every failure is a `ProblemError`. */
export class Api {
  constructor(
    private readonly origin: string,
    private readonly credentials: Credentials,
  ) {}

  createGame(game: NewGame): Promise<CreatedGame> {
    return this.post(['games'], game);
  }

  async games(): Promise<GameSummary[]> {
    const { games } = await this.get<{ games: GameSummary[] }>(['games']);
    return games;
  }

  game<View>(gameId: string): Promise<GameDetail<View>> {
    return this.get(['games', gameId]);
  }

  /** Reads one of a game's own routes, such as `treasuries/history`. */
  read<Reply>(gameId: string, route: string): Promise<Reply> {
    return this.get(['games', gameId, ...route.split('/')]);
  }

  /** Everything past a version, however many pages that takes, but for the types in `except`. */
  async eventsAfter<Event extends GameEvent>(
    gameId: string,
    after: number,
    except: readonly string[] = [],
  ): Promise<EventPage<Event>> {
    let read: EventPage<Event> = { events: [], through: after, more: true };
    while (read.more) {
      const query = { after: read.through, except: except.join(',') || undefined };
      const page = await this.get<EventPage<Event>>(['games', gameId, 'events'], query);
      read = { ...page, events: [...read.events, ...page.events] };
    }
    return read;
  }

  save(gameId: string, name: string): Promise<CreatedSave> {
    return this.post(['games', gameId, 'saves'], { name });
  }

  async saves(gameId?: string): Promise<Save[]> {
    const { saves } = await this.get<{ saves: Save[] }>(['saves'], { gameId });
    return saves;
  }

  load(saveId: string): Promise<LoadedGame> {
    return this.post(['saves', saveId, 'load'], {});
  }

  private get<Reply>(path: readonly string[], query: Query = {}): Promise<Reply> {
    const url = new URL(this.urlOf(path));
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined) url.searchParams.set(name, String(value));
    }
    return sendAs(this.credentials, { method: 'GET', url: url.href });
  }

  private post<Reply>(path: readonly string[], body: object): Promise<Reply> {
    return sendAs(this.credentials, { method: 'POST', url: this.urlOf(path), body });
  }

  private urlOf(path: readonly string[]): string {
    return `${this.origin}/api/${path.map(encodeURIComponent).join('/')}`;
  }
}
