import { EventStore, isDatabaseAway, KeyedQueue, StateCache } from '@annales/event-store';
import { HttpStatus, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { Dispatcher } from '../commands/dispatcher';
import { Games } from '../games/games';
import { GameAdvanced } from '../games/news';
import { GameRecord } from '../games/records';
import { computerToPlay } from '../games/seated-game';
import { logFailure } from '../problems/log-failure';
import { ProblemError } from '../problems/problem';
import { planAt, requestFor } from './plan';

const SWEEP_EVERY_MS = 5000;

/** Plays the computers' seats, one plan at a time. The news of a plan's commands prompts the next. */
@EventsHandler(GameAdvanced)
export class ComputerTurns implements IEventHandler<GameAdvanced>, OnApplicationBootstrap, OnModuleDestroy {
  private readonly queue = new KeyedQueue();
  private readonly prompted = new Set<string>();
  private sweeper?: NodeJS.Timeout;
  private stopped = false;

  constructor(
    private readonly store: EventStore,
    private readonly states: StateCache,
    private readonly games: Games,
    private readonly dispatcher: Dispatcher,
  ) {}

  handle({ game, step }: GameAdvanced): void {
    if (computerToPlay(game, step.position.state)) this.prompt(game.stream.id);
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

  /** Finds the turns that a restart or a failure left unplayed. */
  private async sweep(): Promise<void> {
    try {
      const where = { computerToPlay: true };
      const waiting = await this.store.manager.find(GameRecord, { select: { id: true }, where });
      for (const { id } of waiting) this.prompt(id);
    } catch (error) {
      if (!isDatabaseAway(error)) logFailure("Could not look for computers' turns", error);
    }
  }

  private prompt(gameId: string): void {
    if (this.stopped || this.prompted.has(gameId)) return;
    this.prompted.add(gameId);
    this.queue
      .run(gameId, () => this.playPlan(gameId))
      .catch((error: unknown) => {
        // Someone else moved first, so the plan is stale; their move prompts a new one.
        if (error instanceof ProblemError && error.status === HttpStatus.CONFLICT) return;
        logFailure(`A computer could not play in game ${gameId}`, error);
      });
  }

  private async playPlan(gameId: string): Promise<void> {
    await letOthersRun();
    this.prompted.delete(gameId);
    const game = await this.games.find(gameId);
    const position = await this.states.current(game.stream);
    let { version } = position;
    for (const order of planAt(game, position)) {
      if (this.stopped) return;
      ({ version } = await this.dispatcher.fromComputer(game, requestFor(game.stream, version, order)));
      await letOthersRun();
    }
  }
}
