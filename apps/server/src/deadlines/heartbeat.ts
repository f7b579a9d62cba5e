import { EventStore } from '@annales/event-store';
import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { EventBus } from '@nestjs/cqrs';
import { Attendance } from '../games/attendance';
import { Games } from '../games/games';
import { TableChanged } from '../games/news';
import { Sweeper } from '../nodes/sweeper';
import { isWeb, SETTINGS, type Settings } from '../settings';
import { beat } from './downtime';

const BEAT_MS = 1000;
/** A beat may be this late before the delay counts as downtime. */
const GRACE_MS = 5000;
/** As a node starts, any longer silence means that no other was running. */
const GRACE_AT_START_MS = 2 * BEAT_MS;

/** Keeps the clocks running for as long as any node serves players. */
@Injectable()
export class Heartbeat implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly sweeper = new Sweeper('Could not keep the clocks', BEAT_MS, () => this.tick());

  constructor(
    private readonly store: EventStore,
    private readonly games: Games,
    private readonly attendance: Attendance,
    private readonly events: EventBus,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    if (!isWeb(this.settings)) return;
    await beat(this.store, new Date(), GRACE_AT_START_MS);
    this.sweeper.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.sweeper.stop();
  }

  private async tick(): Promise<void> {
    for (const id of await beat(this.store, new Date(), GRACE_MS)) {
      if (this.attendance.has(id)) this.events.publish(new TableChanged(await this.games.find(id)));
    }
  }
}
