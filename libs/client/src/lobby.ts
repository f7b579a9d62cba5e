import type { Side } from '@annales/engine';
import { type Credentials, Http } from './http';
import type { Matchmaking } from './league-protocol';
import type {
  GameList,
  GameSummary,
  NewGame,
  SeatClaim,
  TableSettings,
  TakenSeat,
  WaitingRoom,
} from './protocol';

/** The routes by which one user finds games, and comes and goes at them. */
export class LobbyApi {
  private readonly http: Http;

  constructor(origin: string, credentials: Credentials) {
    this.http = new Http(origin, credentials);
  }

  /** The public games that can be joined or watched. */
  async publicGames(): Promise<readonly GameSummary[]> {
    return (await this.http.json<GameList>(['lobby'])).games;
  }

  /** Takes a seat in a waiting room of close ratings, for the same game and options, or opens one. */
  enterWaitingRoom(game: string, options?: NewGame['options']): Promise<WaitingRoom> {
    return this.http.post(['lobby', 'waiting-rooms'], { game, options });
  }

  /** The ratings that a waiting room takes in, and where the caller's seat has gone if rooms were brought together. */
  matchmaking(gameId: string): Promise<Matchmaking> {
    return this.http.json(['games', gameId, 'matchmaking']);
  }

  /** What an invitation leads to, without taking it up. A public game needs none. */
  preview(gameId: string, invitation?: string): Promise<GameSummary> {
    return this.http.post(['games', gameId, 'preview'], { invitation });
  }

  takeSeat(gameId: string, claim: SeatClaim): Promise<TakenSeat> {
    return this.http.post(['games', gameId, 'seats'], claim);
  }

  spectate(gameId: string, invitation?: string): Promise<void> {
    return this.http.send(['games', gameId, 'spectators'], { method: 'POST', body: { invitation } });
  }

  /** Before the game starts. */
  leaveSeat(gameId: string, side: Side): Promise<void> {
    return this.http.send(['games', gameId, 'seats', side], { method: 'DELETE' });
  }

  /** Hands a seat in a running game to the computer. */
  resign(gameId: string, side: Side): Promise<void> {
    return this.http.send(['games', gameId, 'seats', side, 'resignation'], { method: 'POST', body: {} });
  }

  /** For the host. `player` is `open`, a computer player's name, or before the start `me`. */
  giveSeat(gameId: string, side: Side, player: string): Promise<void> {
    return this.http.send(['games', gameId, 'seats', side], { method: 'PUT', body: { player } });
  }

  /** For the host. The clock can change only before the start. */
  changeSettings(gameId: string, settings: Partial<TableSettings>): Promise<void> {
    return this.http.send(['games', gameId], { method: 'PATCH', body: settings });
  }

  /** For the host, before the start. */
  cancel(gameId: string): Promise<void> {
    return this.http.send(['games', gameId], { method: 'DELETE' });
  }
}
