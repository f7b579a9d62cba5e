import { ProjectionRunner } from '@annales/event-store';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Steps } from '../games/steps';

/** The node that commits a step also projects it, since it has the states at hand. */
@Injectable()
export class ProjectionFollower implements OnApplicationShutdown {
  constructor(
    private readonly runner: ProjectionRunner,
    steps: Steps,
  ) {
    steps.follow(({ game, before, step }) => runner.follow(game.stream, before, step));
  }

  onApplicationShutdown(): Promise<void> {
    return this.runner.close();
  }
}
