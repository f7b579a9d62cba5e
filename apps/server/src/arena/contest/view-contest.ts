import { CONTEST } from '@annales/arena';
import type { Contest } from '@annales/client';
import { EventStore } from '@annales/event-store';
import { Inject } from '@nestjs/common';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { User } from '../../accounts/tokens';
import { crowdIn } from '../work/queue';
import { ENTRY_QUEUE } from './entries';
import { ownEntries, readLadder, readWinners } from './reading';
import { CONTEST_SIZES, type ContestSizes } from './terms';

export class ViewContest extends Query<Contest> {
  constructor(readonly user: User) {
    super();
  }
}

@QueryHandler(ViewContest)
export class ViewContestHandler implements IQueryHandler<ViewContest> {
  constructor(
    private readonly store: EventStore,
    @Inject(CONTEST_SIZES) private readonly sizes: ContestSizes,
  ) {}

  async execute({ user }: ViewContest): Promise<Contest> {
    const { manager } = this.store;
    // First, so that whoever sees their entry done, and stops asking, also sees it on the ladder.
    const entries = await ownEntries(manager, user);
    return {
      terms: { ...this.sizes, mostStepRatio: CONTEST.mostStepRatio },
      waiting: (await crowdIn(manager, ENTRY_QUEUE, user.id)).all,
      ladder: await readLadder(manager, user),
      winners: await readWinners(manager, user),
      entries,
    };
  }
}
