import { io, type Socket } from 'socket.io-client';
import type { Credentials } from './http';
import { isProblem, ProblemError } from './problem';

const PATIENCE_MS = 15_000;
export const RETRY_MS = 2_000;
const TRY_AGAIN = 503;
const CLOSED = { status: 499, code: 'closed', detail: 'The connection has been closed.' };

const FIRST_RETRY_MS = 250;

/** Longer each time, and by chance, so that those who were refused together do not come back together. */
export function backOff(refusals: number): number {
  return Math.min(FIRST_RETRY_MS * 2 ** refusals, RETRY_MS) * (0.5 + Math.random() / 2);
}

/** One user's socket. It mends itself, and sends each message until it is answered. */
export class Connection {
  readonly socket: Socket;
  /** False until a connection has failed or dropped. */
  isLost = false;
  private presented?: string;
  /** Why it is closed for good, once it is. */
  private ending?: ProblemError;
  private retry?: ReturnType<typeof setTimeout>;
  private readonly sleepers = new Set<() => void>();

  constructor(
    origin: string,
    private readonly credentials: Credentials,
  ) {
    this.socket = io(origin, {
      transports: ['websocket'],
      forceNew: true,
      reconnectionDelayMax: RETRY_MS,
      auth: (present) => void this.tokenToPresent().then((token) => present({ token })),
    });
    this.socket.on('connect', () => {
      this.isLost = false;
      this.wakeSleepers();
    });
    this.socket.on('disconnect', () => this.lose());
    this.socket.on('connect_error', (error: Error & { data?: unknown }) => this.lose(error.data));
  }

  /** The message must be safe to repeat. Rejects with a refusal, or when the connection is closed for good. */
  async ask<Reply>(message: string, body: object): Promise<Reply> {
    for (let refusals = 0; ;) {
      while (!this.socket.connected && !this.ending) await this.sleep();
      if (this.ending) throw this.ending;
      const asked = this.socket.timeout(PATIENCE_MS).emitWithAck(message, body);
      const reply: unknown = await asked.catch(() => undefined);
      if (reply === undefined) this.startAfresh();
      else if (!isProblem(reply)) return reply as Reply;
      else if (reply.status === TRY_AGAIN) await this.sleep(backOff(refusals++));
      else throw new ProblemError(reply);
    }
  }

  /** Drops a connection that may be dead without knowing it, as a phone's is after sleeping. */
  startAfresh(): void {
    if (this.socket.connected) this.socket.disconnect().connect();
  }

  close(reason = new ProblemError(CLOSED)): void {
    this.ending ??= reason;
    clearTimeout(this.retry);
    this.socket.close();
    this.wakeSleepers();
  }

  private async tokenToPresent(): Promise<string | undefined> {
    this.presented = await this.credentials.token().catch(() => undefined);
    return this.presented;
  }

  private lose(refusal?: unknown): void {
    this.isLost = true;
    if (isProblem(refusal) && refusal.code === 'not-signed-in' && this.presented !== undefined) {
      if (this.credentials.forget) this.credentials.forget(this.presented);
      else this.close(new ProblemError(refusal));
    }
    // socket.io does not try again by itself when it was the server that turned it away.
    if (this.socket.active || this.ending) return;
    clearTimeout(this.retry);
    this.retry = setTimeout(() => this.socket.connect(), RETRY_MS);
  }

  /** For a moment, or until the connection is made or closed. */
  private sleep(ms = RETRY_MS): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        this.sleepers.delete(wake);
        resolve();
      };
      const timer = setTimeout(wake, ms);
      this.sleepers.add(wake);
    });
  }

  private wakeSleepers(): void {
    for (const wake of this.sleepers) wake();
  }
}
