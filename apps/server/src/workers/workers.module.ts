import { Workers } from '@annales/workers';
import { Module, type OnApplicationShutdown } from '@nestjs/common';
import { HostedGames } from '../games/hosted-games';
import { logFailure } from '../problems/log-failure';

function workersFor({ workerFile }: HostedGames): Workers {
  return new Workers((error) => logFailure('A worker thread failed', error), workerFile);
}

@Module({
  providers: [{ provide: Workers, inject: [HostedGames], useFactory: workersFor }],
  exports: [Workers],
})
export class WorkersModule implements OnApplicationShutdown {
  constructor(private readonly workers: Workers) {}

  onApplicationShutdown(): Promise<void> {
    return this.workers.close();
  }
}
