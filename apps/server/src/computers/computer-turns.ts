import { EventStore, KeyedQueue, StateCache } from '@annales/event-store';
import type { OnApplicationBootstrap, OnModuleDestroy } from '@nestjs/common';
import { EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import { setImmediate as letOthersRun, setTimeout as sleep } from 'node:timers/promises';
import { Attendance } from '../games/attendance';
import { Games } from '../games/games';
import { HostedGames } from '../games/hosted-games';
import { type GameAdvanced, GameAttended, TableChanged } from '../games/news';
import { computerToPlay, hasHumanInPlay, type SeatedGame } from '../games/seated-game';
import { Steps } from '../games/steps';
import { NewsMissed, NodeGone } from '../nodes/news';
import { Relay } from '../nodes/relay';
import { Relayed } from '../nodes/relayed';
import { Roster } from '../nodes/roster';
import { Sweeper } from '../nodes/sweeper';
import { reportUnlessAway } from '../problems/log-failure';
import { ComputerSeats } from './computer-seats';

const SWEEP_EVERY_MS = 5000;

// With no human in play, nothing else would slow the computers down, or ever stop them.
const PAUSE_FOR_ONLOOKERS_MS = 150;
const LAST_TURN_FOR_ONLOOKERS = 1000;

const SELECT_AWAITED = `
  SELECT id FROM games JOIN seats ON game_id = id
  WHERE id = ANY($1) AND computer IS NOT NULL AND side = ANY(waiting_on)`;
const SELECT_DUE = `SELECT id FROM games WHERE computer_to_play UNION ${SELECT_AWAITED}`;
const UNLESS_FENCED = 'EXCEPT SELECT stream_id FROM fences';

const COULD_NOT_LOOK = "Could not look for computers' turns";

/** Told to the other nodes alone, one of which is the game's worker. */
@Relayed('computer-awaited')
class ComputerAwaited {
  constructor(readonly gameId: string) {}
}

type News = ComputerAwaited | GameAttended | TableChanged | NodeGone | NewsMissed;

/** Decides when computers play: one seat's turn at a time in each game. The news of one turn prompts the next. */
@EventsHandler(ComputerAwaited, GameAttended, TableChanged, NodeGone, NewsMissed)
export class ComputerTurns implements IEventHandler<News>, OnApplicationBootstrap, OnModuleDestroy {
  private readonly queue = new KeyedQueue();
  private readonly prompted = new Set<string>();
  private readonly sweeper = new Sweeper(COULD_NOT_LOOK, SWEEP_EVERY_MS, () =>
    this.promptAll(SELECT_DUE, this.attendance.gameIds),
  );
  private stopped = false;

  constructor(
    private readonly store: EventStore,
    private readonly states: StateCache,
    private readonly games: Games,
    private readonly attendance: Attendance,
    private readonly seats: ComputerSeats,
    private readonly hosted: HostedGames,
    private readonly roster: Roster,
    private readonly relay: Relay,
    steps: Steps,
  ) {
    steps.follow((news) => this.heedStep(news));
  }

  handle(news: News): void {
    if (news instanceof GameAttended) this.heedOnlooker(news);
    else if (news instanceof TableChanged) this.heedTable(news);
    else if (news instanceof ComputerAwaited) this.prompt(news.gameId);
    else void this.sweeper.sweep();
  }

  /** A sweep finds the turns that a restart, a failure or a lost node left unplayed. */
  async onApplicationBootstrap(): Promise<void> {
    if (!this.roster.isWorker) return;
    this.sweeper.start();
    await this.sweeper.sweep();
  }

  async onModuleDestroy(): Promise<void> {
    this.stopped = true;
    this.seats.stop();
    await this.sweeper.stop();
    await this.queue.drained();
  }

  private heedStep({ game, step }: GameAdvanced): void {
    if (!computerToPlay(game, step.position.state)) return;
    const { id } = game.stream;
    if (this.roster.isMine(id)) this.prompt(id);
    else this.relay.tell(new ComputerAwaited(id));
  }

  private heedOnlooker({ gameId }: GameAttended): void {
    if (this.stopped || !this.roster.isMine(gameId)) return;
    this.promptAll(SELECT_AWAITED, [gameId]).catch(reportUnlessAway(COULD_NOT_LOOK));
  }

  /** A computer may just have taken over a seat whose turn it is. */
  private heedTable({ gameId, underWay }: TableChanged): void {
    if (underWay) this.prompt(gameId);
  }

  private async promptAll(select: string, attended: readonly string[]): Promise<void> {
    const due = await this.store.manager.query<{ id: string }[]>(`${select} ${UNLESS_FENCED}`, [attended]);
    for (const { id } of due) this.prompt(id);
  }

  private prompt(gameId: string): void {
    if (this.stopped || this.prompted.has(gameId) || !this.roster.isMine(gameId)) return;
    this.prompted.add(gameId);
    this.queue
      .run(gameId, () => this.playTurn(gameId))
      .catch(reportUnlessAway(`A computer could not play in game ${gameId}`));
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
