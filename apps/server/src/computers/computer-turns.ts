import { EventStore, isDatabaseAway, KeyedQueue, StateCache } from '@annales/event-store';
import type { OnApplicationBootstrap, OnModuleDestroy } from '@nestjs/common';
import { EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import { setImmediate as letOthersRun, setTimeout as sleep } from 'node:timers/promises';
import { Attendance } from '../games/attendance';
import { Games } from '../games/games';
import { HostedGames } from '../games/hosted-games';
import { GameAdvanced, GameAttended, TableChanged } from '../games/news';
import { computerToPlay, hasHumanInPlay, type SeatedGame } from '../games/seated-game';
import { logFailure } from '../problems/log-failure';
import { ComputerSeats } from './computer-seats';

const SWEEP_EVERY_MS = 5000;

// With no human in play, nothing else would slow the computers down, or ever stop them.
const PAUSE_FOR_ONLOOKERS_MS = 150;
const LAST_TURN_FOR_ONLOOKERS = 1000;

const SELECT_DUE = `
  SELECT id FROM games WHERE computer_to_play
  UNION
  SELECT id FROM games JOIN seats ON game_id = id
  WHERE id = ANY($1) AND computer IS NOT NULL AND side = ANY(waiting_on)
  EXCEPT
  SELECT stream_id FROM fences`;

type News = GameAdvanced | GameAttended | TableChanged;

/** Decides when computers play: one seat's turn at a time in each game. The news of one turn prompts the next. */
@EventsHandler(GameAdvanced, GameAttended, TableChanged)
export class ComputerTurns implements IEventHandler<News>, OnApplicationBootstrap, OnModuleDestroy {
  private readonly queue = new KeyedQueue();
  private readonly prompted = new Set<string>();
  private sweeper?: NodeJS.Timeout;
  private stopped = false;

  constructor(
    private readonly store: EventStore,
    private readonly states: StateCache,
    private readonly games: Games,
    private readonly attendance: Attendance,
    private readonly seats: ComputerSeats,
    private readonly hosted: HostedGames,
  ) {}

  handle(news: News): void {
    if (news instanceof GameAttended) void this.sweep([news.gameId]);
    else if (news instanceof TableChanged) this.heed(news.game);
    else if (computerToPlay(news.game, news.step.position.state)) this.prompt(news.game.stream.id);
  }

  async onApplicationBootstrap(): Promise<void> {
    this.sweeper = setInterval(() => void this.sweep(this.attendance.gameIds), SWEEP_EVERY_MS).unref();
    await this.sweep([]);
  }

  async onModuleDestroy(): Promise<void> {
    this.stopped = true;
    clearInterval(this.sweeper);
    this.seats.stop();
    await this.queue.drained();
  }

  /** A computer may just have taken over a seat whose turn it is. */
  private heed({ underWay, stream }: SeatedGame): void {
    if (underWay) this.prompt(stream.id);
  }

  /** Finds the turns that a restart or a failure left unplayed, and those that waited for an onlooker. */
  private async sweep(attended: string[]): Promise<void> {
    try {
      const due = await this.store.manager.query<{ id: string }[]>(SELECT_DUE, [attended]);
      for (const { id } of due) this.prompt(id);
    } catch (error) {
      if (!this.stopped && !isDatabaseAway(error)) logFailure("Could not look for computers' turns", error);
    }
  }

  private prompt(gameId: string): void {
    if (this.stopped || this.prompted.has(gameId)) return;
    this.prompted.add(gameId);
    this.queue
      .run(gameId, () => this.playTurn(gameId))
      .catch((error: unknown) => logFailure(`A computer could not play in game ${gameId}`, error));
  }

  private async playTurn(gameId: string): Promise<void> {
    await letOthersRun();
    this.prompted.delete(gameId);
    const game = await this.games.find(gameId);
    const position = await this.states.current(game.stream);
    const seat = computerToPlay(game, position.state);
    if (!seat) return;
    if (hasHumanInPlay(game, position.state)) {
      await this.seats.playTurn(game, seat, position);
    } else if (this.playsForOnlookers(game, position.state)) {
      await this.seats.playTurn(game, seat, position);
      await sleep(this.hosted.named(game.stream.rules.id).pauseForOnlookersMs ?? PAUSE_FOR_ONLOOKERS_MS);
    }
  }

  private playsForOnlookers({ stream, seats }: SeatedGame, state: unknown): boolean {
    const returning = stream.rules.mayReturn?.(state) ?? [];
    if (seats.some(({ side, userId }) => userId !== null && returning.includes(side))) return false;
    return this.attendance.has(stream.id) && stream.rules.turn(state) < LAST_TURN_FOR_ONLOOKERS;
  }
}
