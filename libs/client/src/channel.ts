import type { GameEvent } from '@annales/engine';
import { v4 as uuid } from 'uuid';
import type { ChatMessage, ChatPush } from './chat-protocol';
import { Connection, RETRY_MS } from './connection';
import { Feed, type Stretch } from './feed';
import type { Credentials } from './http';
import { ProblemError } from './problem';
import type { CommandReply, CommandRequest, EventPage, EventsPush, GamePush, PresencePush } from './protocol';
import type { TournamentPush } from './tournaments-protocol';

export interface Watcher<Event extends GameEvent> {
  /** Each event comes once, and in order. */
  onEvents(stretch: Stretch<Event>): void;
  /** Something outside the log may have changed: the seats, the deadline, or the right to watch. */
  onChange(): void;
}

interface Pushes {
  readonly connect: undefined;
  readonly events: EventsPush;
  readonly game: GamePush;
  readonly turn: GamePush;
  readonly presence: PresencePush;
  readonly chat: ChatPush;
  readonly tournament: TournamentPush;
}

type Stop = () => void;

/** What one user sends and hears live. It outlasts dropped connections, and loses and repeats nothing. */
export class Channel {
  private readonly connection: Connection;
  private readonly watchers = new Map<string, number>();

  constructor(origin: string, credentials: Credentials) {
    this.connection = new Connection(origin, credentials);
  }

  /** False until a connection has failed or dropped. */
  get isLost(): boolean {
    return this.connection.isLost;
  }

  onConnectionChange(listener: () => void): Stop {
    const { socket } = this.connection;
    const changes = ['connect', 'disconnect', 'connect_error'];
    for (const change of changes) socket.on(change, listener);
    return () => {
      for (const change of changes) socket.off(change, listener);
    };
  }

  /** Pushes are hints, and all but `turn` need a `watch`. After a `connect`, read again what they tell of. */
  on<Name extends keyof Pushes>(name: Name, listener: (push: Pushes[Name]) => void): Stop {
    const { socket } = this.connection;
    socket.on<string>(name, listener);
    return () => socket.off<string>(name, listener);
  }

  /** Sent until it is answered, always with the same id, so that it acts once. */
  command(gameId: string, command: Omit<CommandRequest, 'commandId'>): Promise<CommandReply> {
    return this.connection.ask('command', { ...command, gameId, commandId: uuid() });
  }

  /** Sent as a command is. Give the id only to send a message again. */
  say(gameId: string, room: string, text: string, messageId = uuid()): Promise<ChatMessage> {
    return this.connection.ask('say', { gameId, room, text, messageId });
  }

  /** Follows a game from a version on. */
  watch<Event extends GameEvent>(gameId: string, after: number, watcher: Watcher<Event>): Stop {
    let watching = true;
    let retry: ReturnType<typeof setTimeout> | undefined;
    const feed = new Feed(
      after,
      (version) => this.askToWatch(gameId, version),
      (stretch) => {
        if (watching) watcher.onEvents(stretch as Stretch<Event>);
      },
    );
    const changed = (): void => {
      if (watching) watcher.onChange();
    };
    const failed = (error: unknown): void => {
      clearTimeout(retry);
      if (watching && !isFinal(error)) retry = setTimeout(rejoin, RETRY_MS);
      changed();
    };
    const rejoin = (): void => void feed.catchUp().then(changed, failed);

    const stops = [
      this.count(gameId),
      this.on('connect', rejoin),
      this.on('events', (push) => {
        if (push.gameId === gameId) feed.receive(push).catch(failed);
      }),
      this.on('game', (push) => {
        if (push.gameId === gameId) changed();
      }),
    ];
    rejoin();
    return () => {
      watching = false;
      clearTimeout(retry);
      for (const stop of stops.splice(0)) stop();
    };
  }

  /** Hears whenever a tournament may have changed. One socket has one follower for each. */
  follow(tournamentId: string, onChange: () => void): Stop {
    const { socket } = this.connection;
    const join = (): void => void socket.emit('follow', { tournamentId }, onChange);
    const stops = [
      this.on('connect', join),
      this.on('tournament', (push) => {
        if (push.tournamentId === tournamentId.toLowerCase()) onChange();
      }),
    ];
    if (socket.connected) join();
    return () => {
      for (const stop of stops) stop();
      if (socket.connected) socket.emit('unfollow', { tournamentId });
    };
  }

  /** Call it when the device wakes, or its network changes. */
  reconnect(): void {
    this.connection.startAfresh();
  }

  close(): void {
    this.connection.close();
  }

  /** Asked with no connection, it is sent later, when its watcher may have stopped. */
  private async askToWatch(gameId: string, after: number): Promise<EventPage> {
    const page = await this.connection.ask<EventPage>('watch', { gameId, after });
    if (!this.watchers.has(gameId)) this.unwatch(gameId);
    return page;
  }

  private unwatch(gameId: string): void {
    if (this.connection.socket.connected) this.connection.socket.emit('unwatch', { gameId });
  }

  /** The server knows one watch of a game for each socket, which must last until its last watcher stops. */
  private count(gameId: string): Stop {
    this.watchers.set(gameId, (this.watchers.get(gameId) ?? 0) + 1);
    return () => {
      const left = (this.watchers.get(gameId) ?? 0) - 1;
      if (left > 0) {
        this.watchers.set(gameId, left);
        return;
      }
      this.watchers.delete(gameId);
      this.unwatch(gameId);
    };
  }
}

/** Asking again would get the same answer. */
function isFinal(error: unknown): boolean {
  return error instanceof ProblemError && error.status < 500 && error.status !== 429;
}
