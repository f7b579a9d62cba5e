import { EventStore, isDatabaseAway, KeyedQueue } from '@annales/event-store';
import type { OnApplicationBootstrap, OnModuleDestroy } from '@nestjs/common';
import { EventBus, EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import { GameAdvanced, TableChanged } from '../games/news';
import { logFailure } from '../problems/log-failure';
import { TournamentChanged, TournamentStarted } from './news';
import { TournamentRecord } from './records';
import { Rounds } from './rounds';

const SWEEP_EVERY_MS = 30_000;

type News = GameAdvanced | TableChanged | TournamentStarted;

/** Decides when a tournament is looked at: on news of one of its boards, and now and then in case news was lost. */
@EventsHandler(GameAdvanced, TableChanged, TournamentStarted)
export class Director implements IEventHandler<News>, OnApplicationBootstrap, OnModuleDestroy {
  private readonly queue = new KeyedQueue();
  private sweeper?: NodeJS.Timeout;
  private stopped = false;

  constructor(
    private readonly store: EventStore,
    private readonly rounds: Rounds,
    private readonly events: EventBus,
  ) {}

  handle(news: News): void {
    if (news instanceof TournamentStarted) {
      this.prompt(news.tournamentId);
      return;
    }
    const { tournamentId, stream } = news.game;
    if (!tournamentId || (news instanceof GameAdvanced && !couldDecide(news))) return;
    this.events.publish(new TournamentChanged(tournamentId));
    this.prompt(tournamentId, stream.id);
  }

  async onApplicationBootstrap(): Promise<void> {
    this.sweeper = setInterval(() => void this.sweep(), SWEEP_EVERY_MS).unref();
    await this.sweep();
  }

  async onModuleDestroy(): Promise<void> {
    this.stopped = true;
    clearInterval(this.sweeper);
    await this.queue.drained();
  }

  private async sweep(): Promise<void> {
    try {
      const running = { select: { id: true }, where: { stage: 'running' } } as const;
      for (const { id } of await this.store.manager.find(TournamentRecord, running)) this.prompt(id);
    } catch (error) {
      this.report('Could not look for tournaments', error);
    }
  }

  private prompt(tournamentId: string, gameId?: string): void {
    this.queue
      .run(tournamentId, async () => this.stopped || (await this.rounds.advance(tournamentId, gameId)))
      .catch((error: unknown) => this.report(`Tournament ${tournamentId} could not go on`, error));
  }

  private report(what: string, error: unknown): void {
    if (!this.stopped && !isDatabaseAway(error)) logFailure(what, error);
  }
}

function couldDecide({ game, before, step }: GameAdvanced): boolean {
  if (before.version === 0) return false;
  const { rules } = game.stream;
  const { state } = step.position;
  const hasThinned = rules.inPlay(state).length < rules.inPlay(before.state).length;
  return hasThinned || rules.outcome(state) !== undefined || rules.turn(state) !== rules.turn(before.state);
}
