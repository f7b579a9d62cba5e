import { EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import { logFailure } from '../problems/log-failure';
import { GameAdvanced } from './news';

/**
 * Tells its followers of each step that this node has committed. It is the one handler of `GameAdvanced`, and the
 * referee calls it directly: going by the event bus took a tenth of a command's time.
 */
@EventsHandler(GameAdvanced)
export class Steps implements IEventHandler<GameAdvanced> {
  private readonly followers: ((news: GameAdvanced) => void)[] = [];

  follow(follower: (news: GameAdvanced) => void): void {
    this.followers.push(follower);
  }

  /** The step stands, whatever a follower makes of it. */
  handle(news: GameAdvanced): void {
    for (const follower of this.followers) {
      try {
        follower(news);
      } catch (error) {
        logFailure(`A step in game ${news.game.stream.id} could not be followed up`, error);
      }
    }
  }
}
