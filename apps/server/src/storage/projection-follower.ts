import { ProjectionRunner } from '@annales/event-store';
import type { OnApplicationShutdown } from '@nestjs/common';
import { EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import { GameAdvanced } from '../games/news';

/** The node that commits a step also projects it, since it has the states at hand. */
@EventsHandler(GameAdvanced)
export class ProjectionFollower implements IEventHandler<GameAdvanced>, OnApplicationShutdown {
  constructor(private readonly runner: ProjectionRunner) {}

  handle({ game, before, step }: GameAdvanced): void {
    this.runner.follow(game.stream, before, step);
  }

  onApplicationShutdown(): Promise<void> {
    return this.runner.close();
  }
}
