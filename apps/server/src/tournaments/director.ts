import { EventStore, KeyedQueue } from '@annales/event-store';
import type { OnApplicationBootstrap, OnModuleDestroy } from '@nestjs/common';
import { EventBus, EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import { type GameAdvanced, TableChanged } from '../games/news';
import { Steps } from '../games/steps';
import { NewsMissed, NodeGone } from '../nodes/news';
import { Roster } from '../nodes/roster';
import { Sweeper } from '../nodes/sweeper';
import { reportUnlessAway } from '../problems/log-failure';
import { BoardChanged, TournamentStarted } from './news';
import { TournamentRecord } from './records';
import { Rounds } from './rounds';

const SWEEP_EVERY_MS = 30_000;

type News = TableChanged | BoardChanged | TournamentStarted | NodeGone | NewsMissed;

/** Decides when a tournament is looked at: on news of one of its boards, and now and then in case news was lost. */
@EventsHandler(TableChanged, BoardChanged, TournamentStarted, NodeGone, NewsMissed)
export class Director implements IEventHandler<News>, OnApplicationBootstrap, OnModuleDestroy {
  private readonly queue = new KeyedQueue();
  private readonly sweeper = new Sweeper('Could not look for tournaments', SWEEP_EVERY_MS, () =>
    this.promptAll(),
  );
  private stopped = false;

  constructor(
    private readonly store: EventStore,
    private readonly rounds: Rounds,
    private readonly events: EventBus,
    private readonly roster: Roster,
    steps: Steps,
  ) {
    steps.follow((news) => this.heedStep(news));
  }

  handle(news: News): void {
    if (news instanceof TournamentStarted) this.prompt(news.tournamentId);
    else if (!(news instanceof TableChanged || news instanceof BoardChanged)) void this.sweeper.sweep();
    else if (news.tournamentId !== null) this.prompt(news.tournamentId, news.gameId);
  }

  async onApplicationBootstrap(): Promise<void> {
    if (!this.roster.isWorker) return;
    this.sweeper.start();
    await this.sweeper.sweep();
  }

  async onModuleDestroy(): Promise<void> {
    this.stopped = true;
    await this.sweeper.stop();
    await this.queue.drained();
  }

  private heedStep(news: GameAdvanced): void {
    const { tournamentId, stream } = news.game;
    if (tournamentId && couldDecide(news)) this.events.publish(new BoardChanged(tournamentId, stream.id));
  }

  private async promptAll(): Promise<void> {
    const running = { select: { id: true }, where: { stage: 'running' } } as const;
    for (const { id } of await this.store.manager.find(TournamentRecord, running)) this.prompt(id);
  }

  private prompt(tournamentId: string, gameId?: string): void {
    if (!this.roster.isMine(tournamentId)) return;
    this.queue
      .run(tournamentId, async () => this.stopped || (await this.rounds.advance(tournamentId, gameId)))
      .catch(reportUnlessAway(`Tournament ${tournamentId} could not go on`));
  }
}

function couldDecide({ game, before, step }: GameAdvanced): boolean {
  if (before.version === 0) return false;
  const { rules } = game.stream;
  const { state } = step.position;
  const hasThinned = rules.inPlay(state).length < rules.inPlay(before.state).length;
  return hasThinned || rules.outcome(state) !== undefined || rules.turn(state) !== rules.turn(before.state);
}
