import { arena, type PlayedBattle, TEAMS } from '@annales/arena';
import type { CreatedBattle, NewBattle } from '@annales/client';
import type { Checked } from '@annales/engine';
import { EventStore } from '@annales/event-store';
import { HttpStatus, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import type { User } from '../../accounts/tokens';
import { NEW_TABLE } from '../../games/seated-game';
import { insertGame, recordStep } from '../../games/writing';
import { HOUR, type Limit, RateLimits } from '../../limits/rate-limits';
import { orProblem } from '../../problems/problem';
import { type Attempt, Idempotency } from '../../storage/idempotency';
import { lockOwner } from '../owners';
import { Sandboxes } from '../work/sandboxes';
import { Turnstile } from '../work/turnstile';
import { type LineUp, lineUpFor } from './line-up';
import { findOpened } from './reading';
import { Scribe } from './scribe';
import { insertBattle } from './writing';

/** A log is kept for ever, and grows with its armies. */
const SOLDIERS_A_COUNT = 100;
const BATTLES: Limit = {
  points: 600,
  duration: HOUR,
  what: `battles an hour, where each counts once for every ${SOLDIERS_A_COUNT} soldiers a side`,
};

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
  private readonly scribe = new Scribe();

  constructor(
    private readonly store: EventStore,
    private readonly sandboxes: Sandboxes,
    private readonly idempotency: Idempotency,
    private readonly limits: RateLimits,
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

  async onApplicationShutdown(): Promise<void> {
    await this.turnstile.drained();
    await this.scribe.close();
  }

  private async stage(user: User, lineUp: LineUp, occasion: Occasion): Promise<CreatedBattle> {
    await this.limits.count(BATTLES, user.id, Math.ceil(lineUp.settings.soldiers / SOLDIERS_A_COUNT));
    return this.record(user, occasion, lineUp, await this.play(lineUp, occasion.signal));
  }

  private async play({ fighters, settings, seed }: LineUp, signal: AbortSignal): Promise<PlayedBattle> {
    const battle = (): Promise<Checked<PlayedBattle>> =>
      this.sandboxes.fighting.battle({ fighters, settings, seed }, signal);
    return orProblem(await this.sandboxes.whileWanted(battle, signal), HttpStatus.UNPROCESSABLE_ENTITY);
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
    const { armies, recording } = played;
    const options = { ...lineUp.settings, seed: lineUp.seed };
    const step = await this.scribe.decide({ battle: { armies, recording }, options, secret: stream.secret });
    const seats = TEAMS.map((side) => ({ side, userId: owner.id, computer: null }));
    const game = { ...NEW_TABLE, stream, hostId: owner.id, options, seats, underWay: true };

    // No news is published: nobody can be watching yet, and its figures are projected if they are asked for.
    return this.idempotency.once(attempt, async (store) => {
      await lockOwner(store.manager, owner);
      await insertGame(store, game);
      await recordStep(store, game, step);
      await insertBattle(store.manager, { id: stream.id, owner, origin, lineUp, played });
      return { id: stream.id };
    });
  }
}
