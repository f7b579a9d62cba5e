import type { Move, Position } from '@annales/engine';
import { Workers } from '@annales/workers';
import { Injectable } from '@nestjs/common';
import { setMaxListeners } from 'node:events';
import { Referee } from '../commands/referee';
import type { ComputerSeat, SeatedGame } from '../games/seated-game';
import { digestOf } from '../input/digest';
import { Leeway } from '../limits/leeway';
import { logFailure } from '../problems/log-failure';
import { Plan } from './plan';
import { writeReasons } from './reasons';

/** Far more than any turn needs. A player that gives legal orders for ever is stopped here. */
const MOST_PLANS_A_TURN = 300;

/** Plays one computer's turn. A player that fails, in whatever way, is logged and passes. */
@Injectable()
export class ComputerSeats {
  private readonly closing = new AbortController();

  constructor(
    private readonly workers: Workers,
    private readonly referee: Referee,
    private readonly leeway: Leeway,
  ) {
    // Every game's plan listens to it.
    setMaxListeners(0, this.closing.signal);
  }

  /** Stops early if someone else moves first, or the server is closing. */
  async playTurn(game: SeatedGame, seat: ComputerSeat, from: Position): Promise<void> {
    const { rules } = game.stream;
    const isSameTurn = ({ state }: Position): boolean =>
      rules.phase(state) === rules.phase(from.state) && rules.waitingOn(state).includes(seat.side);

    for (let position = from, made = 0; made === 0 || isSameTurn(position); made++) {
      await this.leeway.turn();
      const plan = await this.planAt(game, seat, position, made);
      if (!plan?.entries.length) return;
      const isCommitted = await this.referee.playStep(game, position, plan, (store) =>
        writeReasons(store.manager, game.stream.id, plan.reasons),
      );
      if (!isCommitted) return;
      position = plan.position;
    }
  }

  stop(): void {
    this.closing.abort();
  }

  private async planAt(
    game: SeatedGame,
    seat: ComputerSeat,
    position: Position,
    made: number,
  ): Promise<Plan | undefined> {
    const plan = new Plan(game.stream, seat.side, position);
    try {
      if (made >= MOST_PLANS_A_TURN) throw new RangeError(`Its turn had no end after ${made} plans.`);
      plan.follow(await this.think(game, seat, position));
    } catch (error) {
      // Thinking that is cut short is no fault of the player's: the next start takes the turn up again.
      if (this.closing.signal.aborted) return undefined;
      logFailure(`The computer "${seat.player}" failed as ${seat.side} in game ${game.stream.id}`, error);
      plan.pass();
    }
    return plan;
  }

  private think({ stream }: SeatedGame, seat: ComputerSeat, position: Position): Promise<readonly Move[]> {
    const { rules, secret } = stream;
    // The version makes a retry on any node the same plan. The secret keeps players from foreseeing it.
    const seed = digestOf(['computer dice', secret, position.version]);
    const view = rules.view(position.state, [seat.side]);
    return this.workers.plan({ game: rules.id, ...seat, view, seed }, this.closing.signal);
  }
}
