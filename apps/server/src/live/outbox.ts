import { isDatabaseAway, KeyedQueue } from '@annales/event-store';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { setImmediate as afterReplies } from 'node:timers/promises';
import type { Server } from 'socket.io';
import { logFailure } from '../problems/log-failure';
import { LiveGateway } from './live.gateway';

/** Sends the pushes about each game or user in order, and only after the reply to whoever caused them. */
@Injectable()
export class Outbox implements OnModuleDestroy {
  private readonly queue = new KeyedQueue();
  private isClosed = false;

  constructor(private readonly gateway: LiveGateway) {}

  post(subject: string, send: (server: Server) => void | Promise<void>): void {
    if (this.isClosed) return;
    const sent = this.queue.run(subject, async () => {
      await afterReplies();
      await send(this.gateway.server);
    });
    sent.catch((error: unknown) => {
      if (!isDatabaseAway(error)) logFailure(`A push about ${subject} failed`, error);
    });
  }

  onModuleDestroy(): Promise<void> {
    this.isClosed = true;
    return this.queue.drained();
  }
}
