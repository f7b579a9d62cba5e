import { Injectable, Logger } from '@nestjs/common';
import type { DefaultEventsMap, Socket } from 'socket.io';
import { Tokens, type User } from '../accounts/tokens';
import { Admission } from '../limits/admission';
import { Metrics } from '../monitoring/metrics';
import { problemOf } from '../problems/problem';
import { tokenRoom, userRoom } from './rooms';
import { dropIfSlow } from './slow-readers';

export type Client = Socket<DefaultEventsMap, DefaultEventsMap, DefaultEventsMap, { user: User }>;

/** A socket that lasts this long is dropped. It signs in again as it reconnects, which renews its session. */
const LONGEST_STAY_MS = 86_400_000;

/** Signs a socket in, and sees that it outlasts neither its token nor its welcome. */
@Injectable()
export class Doorkeeper {
  constructor(
    private readonly tokens: Tokens,
    private readonly admission: Admission,
    private readonly metrics: Metrics,
  ) {}

  /** Resolves to the error that turns the client away, if there is one. */
  async admit(client: Client): Promise<Error | undefined> {
    try {
      this.admission.requireOpen();
      client.data.user = await this.tokens.ownerOf(client.handshake.auth.token);
      return undefined;
    } catch (error) {
      const problem = problemOf(error);
      return Object.assign(new Error(problem.detail), { data: problem });
    }
  }

  welcome(client: Client): void {
    const { id, tokenId, expiresAt } = client.data.user;
    void client.join([userRoom(id), tokenRoom(tokenId)]);
    const stayMs = Math.min(expiresAt.getTime() - Date.now(), LONGEST_STAY_MS);
    const timer = setTimeout(() => client.conn.close(), stayMs).unref();
    this.metrics.sockets.inc();
    client.once('disconnect', () => {
      clearTimeout(timer);
      this.metrics.sockets.dec();
    });
    dropIfSlow(client, () => {
      Logger.warn('A socket was dropped for reading too slowly.', { userId: id });
      this.metrics.slowReaders.inc();
    });
  }

  /** Once it has all its replies. It takes this for a dropped line, and so finds another node by itself. */
  async seeOff(client: Client): Promise<void> {
    await this.admission.settled(client);
    client.conn.close();
  }
}
