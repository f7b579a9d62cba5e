import { EventStore, ProjectionRunner, StateCache } from '@annales/event-store';
import { Global, Module } from '@nestjs/common';
import { HostedGames } from '../games/hosted-games';
import { Idempotency } from './idempotency';
import { ProjectionFollower } from './projection-follower';

@Global()
@Module({
  providers: [
    Idempotency,
    ProjectionFollower,
    { provide: StateCache, inject: [EventStore], useFactory: (store: EventStore) => new StateCache(store) },
    {
      provide: ProjectionRunner,
      inject: [EventStore, HostedGames],
      useFactory: (store: EventStore, games: HostedGames) => new ProjectionRunner(store, games.projections),
    },
  ],
  exports: [Idempotency, StateCache, ProjectionRunner],
})
export class StorageModule {}
