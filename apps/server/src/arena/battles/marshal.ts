import { arena, type PlayedBattle, TEAMS } from '@annales/arena';
import type { CreatedBattle, NewBattle } from '@annales/client';
import { BEFORE_THE_START } from '@annales/engine';
import { EventStore } from '@annales/event-store';
import { HttpStatus, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { EventBus } from '@nestjs/cqrs';
import type { User } from '../../accounts/tokens';
import { GameAdvanced } from '../../games/news';
import { NEW_TABLE } from '../../games/seated-game';
import { insertGame, recordStep } from '../../games/writing';
import { HOUR, type Limit, RateLimits } from '../../limits/rate-limits';
import { orProblem } from '../../problems/problem';
import { type Attempt, Idempotency } from '../../storage/idempotency';
import { lockOwner } from '../owners';
import { Sandboxes } from '../work/sandboxes';
import { Turnstile } from '../work/turnstile';
import { decideBattle } from './decide-battle';
import { type LineUp, lineUpFor } from './line-up';
import { findOpened } from './reading';
import { insertBattle } from './writing';

const BATTLES: Limit = { points: 600, duration: HOUR, what: 'battles an hour' };

/** A battle of a series or a bout, which `origin` names. */
export interface Rerun {
  readonly origin: string;
  readonly lineUp: LineUp;
}

interface Occasion {
  readonly origin?: string;
  readonly attempt: Attempt;
  readonly signal: AbortSignal;
}

/** Has a worker play a battle, and records it as a game. */
@Injectable()
export class Marshal implements OnApplicationShutdown {
  private readonly turnstile = new Turnstile('battles');

  constructor(
    private readonly store: EventStore,
    private readonly sandboxes: Sandboxes,
    private readonly idempotency: Idempotency,
    private readonly limits: RateLimits,
    private readonly events: EventBus,
  ) {}

  fight(user: User, wish: NewBattle, signal: AbortSignal, key?: string): Promise<CreatedBattle> {
    const attempt = { key, userId: user.id, request: ['battle', wish] };
    return this.turnstile.run(user.id, async () => {
      const earlier = await this.idempotency.recall<CreatedBattle>(attempt);
      if (earlier) return earlier;
      return this.stage(user, await lineUpFor(this.store.manager, user, wish), { attempt, signal });
    });
  }

  /** Asking again finds the same game. */
  open(user: User, { origin, lineUp }: Rerun, signal: AbortSignal): Promise<CreatedBattle> {
    const attempt = { key: undefined, request: [] };
    return this.turnstile.run(user.id, async () => {
      const earlier = await findOpened(this.store.manager, origin);
      return earlier ?? this.stage(user, lineUp, { origin, attempt, signal });
    });
  }

  onApplicationShutdown(): Promise<void> {
    return this.turnstile.drained();
  }

  private async stage(user: User, lineUp: LineUp, occasion: Occasion): Promise<CreatedBattle> {
    await this.limits.count(BATTLES, user.id);
    return this.record(user, occasion, lineUp, await this.play(lineUp, occasion.signal));
  }

  private async play({ fighters, settings, seed }: LineUp, signal: AbortSignal): Promise<PlayedBattle> {
    signal.throwIfAborted();
    const played = await this.sandboxes.fighting
      .battle({ fighters, settings, seed }, signal)
      .catch((error: unknown) => {
        signal.throwIfAborted();
        throw error;
      });
    return orProblem(played, HttpStatus.UNPROCESSABLE_ENTITY);
  }

  /** The game begins and ends in one transaction, so no order from outside can ever find it under way. */
  private async record(
    owner: User,
    { origin, attempt }: Occasion,
    lineUp: LineUp,
    played: PlayedBattle,
  ): Promise<CreatedBattle> {
    // Nothing leads to the stream until it has a game.
    const stream = await this.store.createStream(arena);
    const options = { ...lineUp.settings, seed: lineUp.seed };
    const step = decideBattle({ battle: played, options, secret: stream.secret });
    const seats = TEAMS.map((side) => ({ side, userId: owner.id, computer: null }));
    const game = { ...NEW_TABLE, stream, hostId: owner.id, options, seats, underWay: true };

    const reply = await this.idempotency.once(attempt, async (store) => {
      await lockOwner(store.manager, owner);
      await insertGame(store, game);
      await recordStep(store, game, step);
      await insertBattle(store.manager, { id: stream.id, owner, origin, lineUp, played });
      return { id: stream.id };
    });
    if (reply.id === stream.id) this.events.publish(new GameAdvanced(game, BEFORE_THE_START, step));
    return reply;
  }
}
