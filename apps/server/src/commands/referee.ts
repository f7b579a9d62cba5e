import type { CommandReply, CommandRequest } from '@annales/client';
import { type AnyGame, playCommand, type Position, type Step } from '@annales/engine';
import { EventStore, KeyedQueue, LostRace, type Receipt, StateCache } from '@annales/event-store';
import { HttpStatus, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { EventBus } from '@nestjs/cqrs';
import { GameAdvanced } from '../games/news';
import type { SeatedGame } from '../games/seated-game';
import { recordStep, TableMoved } from '../games/writing';
import { digestOf } from '../input/digest';
import { orProblem, ProblemError } from '../problems/problem';
import { saveIfOver } from '../saves/writing';

const MOST_ATTEMPTS = 20;

export type Writing = (store: EventStore, step: Step) => Promise<void>;

/** A step that the server takes of its own accord. */
export interface Ruling {
  readonly game: SeatedGame;
  readonly before: Position;
  readonly step: Step;
}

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
    private readonly events: EventBus,
  ) {}

  play(game: SeatedGame, request: CommandRequest, alongside?: Writing): Promise<CommandReply> {
    return this.queue.run(game.stream.id, async () => {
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
    return this.impose(game.stream.id, () => Promise.resolve({ game, before, step }), alongside);
  }

  /**
   * Decides in the game's queue, so that players who keep giving orders cannot put a ruling off.
   * False if there is none to make, or the game has moved on meanwhile at another node.
   */
  impose(gameId: string, decide: () => Promise<Ruling | undefined>, alongside?: Writing): Promise<boolean> {
    return this.queue.run(gameId, async () => {
      const ruling = await decide();
      if (!ruling) return false;
      try {
        await this.commit(ruling.game, ruling.before, ruling.step, { alongside });
        return true;
      } catch (error) {
        if (error instanceof LostRace || error instanceof TableMoved) return false;
        throw error;
      }
    });
  }

  onApplicationShutdown(): Promise<void> {
    return this.queue.drained();
  }

  private async attempt(
    game: SeatedGame,
    request: CommandRequest,
    alongside?: Writing,
  ): Promise<CommandReply> {
    const { stream } = game;
    const { commandId: id, ...body } = request;
    const digest = digestOf(body);

    // In this order, a position that already holds the command always comes with its receipt.
    const before = await this.states.current(stream);
    const receipt = await this.store.findReceipt(stream, id);
    if (receipt) return firstReply(receipt, digest);

    requireFresh(stream.rules, before, request);
    const order = { actor: body.side, command: { type: body.type, data: body.data } };
    const played = playCommand(stream.rules, before, order, stream.secret);
    const step = orProblem(played, HttpStatus.UNPROCESSABLE_ENTITY);

    const reply = { version: step.position.version };
    await this.commit(game, before, step, { receipt: { id, digest, reply }, alongside });
    return reply;
  }

  private async commit(game: SeatedGame, before: Position, step: Step, extras: Extras): Promise<void> {
    try {
      await this.store.transaction(async (store) => {
        await recordStep(store, game, step, extras.receipt);
        await extras.alongside?.(store, step);
        await saveIfOver(store, game, step.position);
      });
    } catch (error) {
      this.states.forget(game.stream);
      throw error;
    }
    this.states.advance(game.stream, step.position);
    this.events.publish(new GameAdvanced(game, before, step));
  }
}

function firstReply(receipt: Receipt, digest: string): CommandReply {
  if (receipt.digest === digest) return receipt.reply as CommandReply;
  const detail = 'This commandId was used for a different command. Give each command a new one.';
  throw new ProblemError(HttpStatus.CONFLICT, 'command-id-reused', detail);
}

function requireFresh(rules: AnyGame, { version, state }: Position, request: CommandRequest): void {
  const phase = rules.phase(state);
  if (request.phase !== undefined && request.phase !== phase) {
    const detail = `The game has moved on: it is in phase "${phase}", not "${request.phase}". Look again.`;
    throw new ProblemError(HttpStatus.CONFLICT, 'stale-phase', detail);
  }
  if (request.expectedVersion !== undefined && request.expectedVersion !== version) {
    const detail = `The game has moved on: it is at version ${version}, not ${request.expectedVersion}. Look again.`;
    throw new ProblemError(HttpStatus.CONFLICT, 'stale-version', detail);
  }
}
