import type { GameEvent } from '@annales/engine';
import { io, type Socket } from 'socket.io-client';
import { v4 as uuid } from 'uuid';
import { Feed, type Stretch } from './feed';
import type { Credentials } from './http';
import { isProblem, ProblemError } from './problem';
import type { CommandReply, CommandRequest, EventPage, EventsPush } from './protocol';

const PATIENCE_MS = 15_000;
const RETRY_MS = 2_000;

export interface Watcher<Event extends GameEvent> {
  /** Each event comes once, and in order. */
  onEvents(stretch: Stretch<Event>): void;
  /** Something outside the log may have changed, such as the seats. */
  onChange(): void;
}

/** The socket.io connection, as one user. It mends itself. */
export class Channel {
  private readonly socket: Socket;
  private lost = false;
  private closed = false;

  constructor(origin: string, credentials: Credentials) {
    this.socket = io(origin, {
      transports: ['websocket'],
      reconnectionDelayMax: RETRY_MS,
      auth: (present) => {
        credentials.token().then(
          (token) => present({ token }),
          () => present({}),
        );
      },
    });
    this.socket.on('connect', () => (this.lost = false));
    this.socket.on('disconnect', () => this.lose());
    this.socket.on('connect_error', () => this.lose());
  }

  /** False until a connection has failed or dropped. */
  get isLost(): boolean {
    return this.lost;
  }

  /** Returns the way to stop listening. */
  onConnectionChange(listener: () => void): () => void {
    const changes = ['connect', 'disconnect', 'connect_error'];
    for (const change of changes) this.socket.on(change, listener);
    return () => {
      for (const change of changes) this.socket.off(change, listener);
    };
  }

  /** Sent until it is answered, always with the same id, so that it acts once. */
  command(gameId: string, command: Omit<CommandRequest, 'commandId'>): Promise<CommandReply> {
    return this.ask('command', { ...command, gameId, commandId: uuid() });
  }

  /** Follows a game from a version on. Returns the way to stop. */
  watch<Event extends GameEvent>(gameId: string, after: number, watcher: Watcher<Event>): () => void {
    let watching = true;
    const feed = new Feed(
      after,
      (version) => this.ask<EventPage>('watch', { gameId, after: version }),
      (stretch) => {
        if (watching) watcher.onEvents(stretch as Stretch<Event>);
      },
    );
    const retry = (): void => {
      if (watching) setTimeout(rejoin, RETRY_MS);
    };
    const rejoin = (): void => {
      if (watching) feed.catchUp().then(() => watcher.onChange(), retry);
    };
    const onEvents = (push: EventsPush): void => {
      if (push.gameId === gameId) feed.receive(push).catch(retry);
    };
    const onGame = (push: { gameId: string }): void => {
      if (push.gameId === gameId) watcher.onChange();
    };

    this.socket.on('connect', rejoin).on('events', onEvents).on('game', onGame);
    if (this.socket.connected) rejoin();
    return () => {
      watching = false;
      this.socket.off('connect', rejoin).off('events', onEvents).off('game', onGame);
      if (this.socket.connected) this.socket.emit('unwatch', { gameId });
    };
  }

  close(): void {
    this.closed = true;
    this.socket.close();
  }

  private lose(): void {
    this.lost = true;
    // socket.io does not try again by itself when it was the server that turned it away.
    if (!this.socket.active && !this.closed) setTimeout(() => this.socket.connect(), RETRY_MS);
  }

  private async ask<Reply>(message: string, body: object): Promise<Reply> {
    for (;;) {
      if (!this.socket.connected) await new Promise<void>((resolve) => this.socket.once('connect', resolve));
      const asked = this.socket.timeout(PATIENCE_MS).emitWithAck(message, body);
      const reply: unknown = await asked.catch(() => undefined);
      if (isProblem(reply)) throw new ProblemError(reply);
      if (reply !== undefined) return reply as Reply;
    }
  }
}
