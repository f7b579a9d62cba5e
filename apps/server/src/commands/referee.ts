import type { CommandReply, CommandRequest } from '@annales/client';
import type { Position, Step } from '@annales/engine';
import { EventStore, KeyedQueue, LostRace, type Receipt, StateCache } from '@annales/event-store';
import { HttpStatus, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Games, type StoredGame } from '../games/games';
import { GameAdvanced } from '../games/news';
import type { SeatedGame } from '../games/seated-game';
import { TableMoved } from '../games/standing';
import { Steps } from '../games/steps';
import { lockGame, recordStep } from '../games/writing';
import { orProblem, ProblemError } from '../problems/problem';
import { saveIfOver } from '../saves/writing';
import { decide, firstReply, receiptFor, staleness } from './deciding';
import { FastLane } from './fast-lane';

const MOST_ATTEMPTS = 20;

export type Writing = (store: EventStore, step: Step) => Promise<void>;

/** A step that the server takes of its own accord, if it has one to take in the game as it stands. */
export type Ruling = (game: StoredGame, position: Position) => Step | undefined;

/** What is committed with a step. */
interface Extras {
  readonly receipt?: Receipt;
  readonly alongside?: Writing;
}

/** Load, decide, append: the one road by which a command reaches a log. */
@Injectable()
export class Referee implements OnApplicationShutdown {
  /** Spares this node's commands from racing each other. The store settles races between nodes. */
  private readonly queue = new KeyedQueue();

  constructor(
    private readonly store: EventStore,
    private readonly states: StateCache,
    private readonly games: Games,
    private readonly fastLane: FastLane,
    private readonly steps: Steps,
  ) {}

  /** @throws TableMoved unless the game's seats and settings are still as `game` has them. */
  play(game: SeatedGame, request: CommandRequest, alongside?: Writing): Promise<CommandReply> {
    return this.queue.run(game.stream.id, async () => {
      const reply = alongside ? undefined : await this.fastLane.play(game, request);
      if (reply) return reply;
      for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        try {
          return await this.attempt(game, request, alongside);
        } catch (error) {
          if (!(error instanceof LostRace)) throw error;
        }
      }
      throw new ProblemError(
        HttpStatus.SERVICE_UNAVAILABLE,
        'game-busy',
        'This game is very busy. Try again.',
      );
    });
  }

  /** Commits what a computer has decided. False if the game or its seats have moved on since. */
  playStep(game: SeatedGame, before: Position, step: Step, alongside?: Writing): Promise<boolean> {
    return this.queue.run(game.stream.id, async () => {
      try {
        await this.commit(game, before, step, { alongside });
        return true;
      } catch (error) {
        if (error instanceof LostRace || error instanceof TableMoved) return false;
        throw error;
      }
    });
  }

  /** Decides under the game's lock, so that no stream of orders, at any node, can put a ruling off. False if it made none. */
  impose(gameId: string, ruling: Ruling, alongside?: Writing): Promise<boolean> {
    return this.queue.run(gameId, async () => {
      const news = await this.store.transaction(async (store) => {
        await lockGame(store, gameId);
        const game = await this.games.find(gameId, store.manager);
        const before = await this.states.current(game.stream, store);
        const step = ruling(game, before);
        if (step) await write(store, game, step, { alongside });
        return step && new GameAdvanced(game, before, step);
      });
      if (news) this.announce(news);
      return news !== undefined;
    });
  }

  async onApplicationShutdown(): Promise<void> {
    await this.queue.drained();
    await this.fastLane.close();
  }

  private async attempt(
    game: SeatedGame,
    request: CommandRequest,
    alongside?: Writing,
  ): Promise<CommandReply> {
    const stream = await this.games.confirm(game);
    // In this order, a position that already holds the command always comes with its receipt.
    const before = await this.states.current(stream);
    const earlier = await this.store.findReceipt(stream, request.commandId);
    if (earlier) return firstReply(earlier, request);

    const stale = staleness(stream.rules, before, request);
    if (stale) return orProblem(stale, HttpStatus.CONFLICT);
    const step = orProblem(decide(stream, before, request), HttpStatus.UNPROCESSABLE_ENTITY);
    const receipt = receiptFor(request, step);
    await this.commit(game, before, step, { receipt, alongside });
    return receipt.reply;
  }

  private async commit(game: SeatedGame, before: Position, step: Step, extras: Extras): Promise<void> {
    try {
      await this.store.transaction((store) => write(store, game, step, extras));
    } catch (error) {
      if (!(error instanceof LostRace)) this.states.forget(game.stream);
      throw error;
    }
    this.announce(new GameAdvanced(game, before, step));
  }

  private announce(news: GameAdvanced): void {
    this.states.advance(news.game.stream, news.step.position);
    this.steps.handle(news);
  }
}

async function write(store: EventStore, game: SeatedGame, step: Step, extras: Extras): Promise<void> {
  await recordStep(store, game, step, extras.receipt);
  await extras.alongside?.(store, step);
  await saveIfOver(store, game, step.position);
}
