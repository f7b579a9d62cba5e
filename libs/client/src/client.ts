import type { GameCommand, Side } from '@annales/engine';
import { createGuest } from './accounts';
import { Api } from './api';
import { Bell } from './bell';
import { Channel } from './channel';
import type { ChatMessage } from './chat-protocol';
import { RETRY_MS } from './connection';
import { LobbyApi } from './lobby';
import { ProblemError } from './problem';
import type { CommandReply, CreatedGame, GameDetail, MyGame, NewGame } from './protocol';
import { myBoardIn, TournamentsApi } from './tournaments';

const PASSING = ['too-fast', 'unreachable', 'database-away', 'server-busy'];

/** A moment at which a game waits on one of your sides. */
export interface Turn<View = unknown> {
  readonly game: GameDetail<View>;
  readonly side: Side;
  /** Acts once, however often the connection drops, and only in this phase. It waits out the rate limit. */
  readonly give: (command: GameCommand) => Promise<CommandReply>;
}

function originOf(server: string): string {
  if (/^https?:\/\//i.test(server) && URL.canParse(server)) return new URL(server).origin;
  throw new RangeError("Give the server's whole address, such as http://localhost:3000.");
}

/** One player at one server. Every refusal is a `ProblemError`. */
export class Client {
  private readonly api: Api;
  private readonly lobby: LobbyApi;
  private readonly tournaments: TournamentsApi;
  private readonly connect: () => Channel;
  private opened?: Channel;
  private readonly bells = new Set<Bell>();
  private isClosed = false;

  /** @param server is any address on the server, such as an invitation link. */
  constructor(
    server: string,
    readonly token: string,
  ) {
    const origin = originOf(server);
    const credentials = { token: () => Promise.resolve(token) };
    this.api = new Api(origin, credentials);
    this.lobby = new LobbyApi(origin, credentials);
    this.tournaments = new TournamentsApi(origin, credentials);
    this.connect = () => new Channel(origin, credentials);
  }

  static async guest(server: string, name: string): Promise<Client> {
    const { token } = await createGuest(originOf(server), name);
    return new Client(server, token);
  }

  createGame(game: NewGame): Promise<CreatedGame> {
    return this.api.createGame(game);
  }

  /** Takes a seat by an invitation link, or keeps the one that you have. */
  async join(link: string, side?: Side): Promise<{ gameId: string; side: Side }> {
    const [, gameId, invitation] = /\/games\/([\w-]+)\/join(?:#([\w-]+))?/.exec(link) ?? [];
    if (!gameId) throw new RangeError('An invitation link looks like https://…/games/ID/join#CODE.');
    return { gameId, ...(await this.lobby.takeSeat(gameId, { invitation, side })) };
  }

  games(): Promise<MyGame[]> {
    return this.api.games();
  }

  game<View = unknown>(gameId: string): Promise<GameDetail<View>> {
    return this.api.game(gameId);
  }

  /** Reads one of a game's routes, such as `provinces`. */
  read<Reply = unknown>(gameId: string, route: string): Promise<Reply> {
    return this.patiently(() => this.api.read(gameId, route));
  }

  say(gameId: string, text: string, room = 'all'): Promise<ChatMessage> {
    return this.patiently(() => this.channel.say(gameId, room, text));
  }

  /**
   * Yields whenever the game has changed and waits on you, across dropped connections and restarts.
   * It ends with the game, when you have no seat left in it, or on `close`.
   */
  async *turns<View = unknown>(gameId: string): AsyncGenerator<Turn<View>, void> {
    const first = await this.unlessClosed(() => this.game(gameId));
    if (!first) return;
    const { id, version } = first;
    const games = this.readings(
      () => this.game<View>(id),
      (ring) => this.channel.watch(id, version, { onEvents: ring, onChange: ring }),
    );
    let played = -1;
    for await (const game of games) {
      const mine = game.seats.filter((seat) => seat.mine).map((seat) => seat.side);
      if (game.outcome || mine.length === 0) return;
      const side = game.waitingOn.find((awaited) => mine.includes(awaited));
      if (side === undefined || game.version === played) continue;
      played = game.version;
      yield this.turnOf(game, side);
    }
  }

  /**
   * Enters a tournament, unless you have already, and yields the game of each board that you reach.
   * It ends when you are knocked out or have won, or on `close`.
   */
  async *boards(tournamentId: string): AsyncGenerator<string, void> {
    await this.unlessClosed(() => this.tournaments.enter(tournamentId));
    const tournaments = this.readings(
      () => this.tournaments.read(tournamentId),
      (ring) => this.channel.follow(tournamentId, ring),
    );
    let yielded: string | undefined;
    for await (const tournament of tournaments) {
      const board = myBoardIn(tournament);
      if (board && board.winner !== null) return;
      if (!board?.gameId || board.gameId === yielded) continue;
      yielded = board.gameId;
      yield yielded;
    }
  }

  /** Ends the client for good, so that the process can end. */
  close(): void {
    this.isClosed = true;
    for (const bell of this.bells) bell.ring();
    this.opened?.close();
  }

  private get channel(): Channel {
    if (this.isClosed) throw new Error('This client has been closed.');
    return (this.opened ??= this.connect());
  }

  private turnOf<View>(game: GameDetail<View>, side: Side): Turn<View> {
    const give = ({ type, data }: GameCommand): Promise<CommandReply> =>
      this.patiently(() => this.channel.command(game.id, { side, type, data, phase: game.phase }));
    return { game, side, give };
  }

  /** Reads at once, and again whenever `listen` has rung, until the client is closed. */
  private async *readings<Reading extends object>(
    read: () => Promise<Reading>,
    listen: (ring: () => void) => () => void,
  ): AsyncGenerator<Reading, void> {
    if (this.isClosed) return;
    const bell = new Bell();
    const stop = listen(() => bell.ring());
    this.bells.add(bell);
    try {
      for (;;) {
        const reading = await this.unlessClosed(read);
        if (!reading) return;
        yield reading;
        await bell.heard();
      }
    } finally {
      this.bells.delete(bell);
      stop();
    }
  }

  /** Asks patiently. Once the client is closed, neither a reply nor a failure is wanted. */
  private async unlessClosed<Reply>(ask: () => Promise<Reply>): Promise<Reply | undefined> {
    try {
      const reply = this.isClosed ? undefined : await this.patiently(ask);
      return this.isClosed ? undefined : reply;
    } catch (error) {
      if (this.isClosed) return undefined;
      throw error;
    }
  }

  /** Waits out the rate limit, and a server that is away. */
  private async patiently<Reply>(ask: () => Promise<Reply>): Promise<Reply> {
    for (;;) {
      try {
        return await ask();
      } catch (error) {
        if (this.isClosed || !(error instanceof ProblemError && PASSING.includes(error.code))) throw error;
        const waitMs = error.retryAfter === undefined ? RETRY_MS : error.retryAfter * 1000;
        await new Promise((resolve) => setTimeout(resolve, waitMs));
      }
    }
  }
}
