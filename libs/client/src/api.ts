import type { GameEvent } from '@annales/engine';
import { type Credentials, Http } from './http';
import type {
  CreatedGame,
  CreatedSave,
  EventPage,
  GameDetail,
  LoadedGame,
  MyGame,
  NewGame,
  Save,
} from './protocol';

/** The routes for one user's games and saves. */
export class Api {
  private readonly http: Http;

  constructor(origin: string, credentials: Credentials) {
    this.http = new Http(origin, credentials);
  }

  createGame(game: NewGame): Promise<CreatedGame> {
    return this.http.post(['games'], game);
  }

  /** Those that wait on you first, and then the latest. */
  async games(): Promise<MyGame[]> {
    const { games } = await this.http.json<{ games: MyGame[] }>(['games']);
    return games;
  }

  game<View>(gameId: string): Promise<GameDetail<View>> {
    return this.http.json(['games', gameId]);
  }

  /** Reads one of a game's own routes, such as `treasuries/history`. */
  read<Reply>(gameId: string, route: string): Promise<Reply> {
    return this.http.json(['games', gameId, ...route.split('/')]);
  }

  /** Everything past a version, however many pages that takes, but for the types in `except`. */
  async eventsAfter<Event extends GameEvent>(
    gameId: string,
    after: number,
    except: readonly string[] = [],
  ): Promise<EventPage<Event>> {
    let read: EventPage<Event> = { events: [], through: after, more: true };
    while (read.more) {
      const query = { after: read.through, except: except.join(',') };
      const page = await this.http.json<EventPage<Event>>(['games', gameId, 'events'], { query });
      read = { ...page, events: [...read.events, ...page.events] };
    }
    return read;
  }

  save(gameId: string, name: string): Promise<CreatedSave> {
    return this.http.post(['games', gameId, 'saves'], { name });
  }

  async saves(gameId?: string): Promise<Save[]> {
    const { saves } = await this.http.json<{ saves: Save[] }>(['saves'], { query: { gameId } });
    return saves;
  }

  load(saveId: string): Promise<LoadedGame> {
    return this.http.post(['saves', saveId, 'load']);
  }
}
