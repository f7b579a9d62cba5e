import { Injectable } from '@nestjs/common';
import type { DefaultEventsMap, Socket } from 'socket.io';
import { Tokens, type User } from '../accounts/tokens';
import { problemOf } from '../problems/problem';
import { tokenRoom, userRoom } from './rooms';

export type Client = Socket<DefaultEventsMap, DefaultEventsMap, DefaultEventsMap, { user: User }>;

/** A socket that lasts this long is dropped. It signs in again as it reconnects, which renews its session. */
const LONGEST_STAY_MS = 86_400_000;

/** Signs a socket in, and sees that it does not outlast its token. */
@Injectable()
export class Doorkeeper {
  constructor(private readonly tokens: Tokens) {}

  /** Resolves to the error that turns the client away, if there is one. */
  async admit(client: Client): Promise<Error | undefined> {
    try {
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
    client.once('disconnect', () => clearTimeout(timer));
  }
}
