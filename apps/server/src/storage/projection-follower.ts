import { ProjectionRunner } from '@annales/event-store';
import type { OnApplicationShutdown } from '@nestjs/common';
import { EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import { GameAdvanced } from '../games/news';
import { logFailure } from '../problems/log-failure';

/** Long enough for a burst of commands to be projected as one batch. */
const DELAY_MS = 500;

/** Keeps projections near the head, so that a query, which catches up for itself, has little to do. */
@EventsHandler(GameAdvanced)
export class ProjectionFollower implements IEventHandler<GameAdvanced>, OnApplicationShutdown {
  private readonly due = new Map<string, NodeJS.Timeout>();

  constructor(private readonly runner: ProjectionRunner) {}

  handle({ game: { stream } }: GameAdvanced): void {
    if (this.due.has(stream.id)) return;
    const follow = (): void => {
      this.due.delete(stream.id);
      this.runner.catchUp(stream).catch((error: unknown) => {
        logFailure(`The projections of game ${stream.id} fell behind`, error);
      });
    };
    this.due.set(stream.id, setTimeout(follow, DELAY_MS).unref());
  }

  async onApplicationShutdown(): Promise<void> {
    for (const timer of this.due.values()) clearTimeout(timer);
    await this.runner.drained();
  }
}
