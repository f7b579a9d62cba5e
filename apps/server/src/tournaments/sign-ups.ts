import { EventStore } from '@annales/event-store';
import { Injectable } from '@nestjs/common';
import { EventBus } from '@nestjs/cqrs';
import type { EntityManager } from 'typeorm';
import { TournamentChanged, TournamentStarted } from './news';
import { lockTournament } from './reading';
import { TournamentRecord } from './records';
import { Seeding } from './seeding';

/** A tournament as it stands, locked, and the means to change it. */
export interface SignUp {
  readonly tournament: TournamentRecord;
  readonly manager: EntityManager;
  readonly start: () => Promise<unknown>;
}

/** The one road by which a tournament changes before its start. */
@Injectable()
export class SignUps {
  constructor(
    private readonly store: EventStore,
    private readonly seeding: Seeding,
    private readonly events: EventBus,
  ) {}

  async change(id: string, work: (signUp: SignUp) => Promise<void>): Promise<void> {
    const news = await this.store.transaction(async ({ manager }) => {
      const tournament = await lockTournament(manager, id);
      const start = (): Promise<unknown> => manager.update(TournamentRecord, id, { stage: 'running' });
      await work({ tournament, manager, start });
      const isRunning = await manager.existsBy(TournamentRecord, { id, stage: 'running' });
      return isRunning ? new TournamentStarted(tournament.id) : new TournamentChanged(tournament.id);
    });
    if (news instanceof TournamentStarted) await this.seeding.draw(id);
    this.events.publish(news);
  }
}
