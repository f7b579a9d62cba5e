import { EventStore, ProjectionRunner, StateCache } from '@annales/event-store';
import { Global, Module } from '@nestjs/common';
import { HostedGames } from '../games/hosted-games';
import { Steps } from '../games/steps';
import { reportUnlessAway } from '../problems/log-failure';
import { cachedGames, SETTINGS, type Settings } from '../settings';
import { Idempotency } from './idempotency';
import { ProjectionFollower } from './projection-follower';

@Global()
@Module({
  providers: [
    Idempotency,
    Steps,
    ProjectionFollower,
    {
      provide: StateCache,
      inject: [EventStore, SETTINGS],
      useFactory: (store: EventStore, settings: Settings) => new StateCache(store, cachedGames(settings)),
    },
    {
      provide: ProjectionRunner,
      inject: [EventStore, HostedGames],
      useFactory: (store: EventStore, games: HostedGames) =>
        new ProjectionRunner(store, games.projections, reportUnlessAway('Projections fell behind')),
    },
  ],
  exports: [Idempotency, Steps, StateCache, ProjectionRunner],
})
export class StorageModule {}
