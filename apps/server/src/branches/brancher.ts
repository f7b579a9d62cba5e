import type { CreatedBranch, Seating } from '@annales/client';
import type { Position } from '@annales/engine';
import { EventStore, StateCache } from '@annales/event-store';
import { Injectable } from '@nestjs/common';
import { EventBus } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { copyReasons } from '../computers/reasons';
import { isPaused, lastTakeable, requireStarted, requireTakeable, requireVersion } from '../games/access';
import type { StoredGame } from '../games/games';
import type { GameAdvanced } from '../games/news';
import { pausedAt } from '../games/progress';
import type { Occupant } from '../games/seated-game';
import { reseated } from '../games/seating';
import { insertGame, startIfFull } from '../games/writing';
import { againstTheRules } from '../problems/problem';
import { type Attempt, Idempotency } from '../storage/idempotency';

interface Wish {
  readonly kind: 'load' | 'branch';
  readonly version: number;
  readonly seats?: Seating;
}

interface Fork {
  readonly kind: Wish['kind'];
  readonly from: Position;
  readonly hostId: string;
  readonly seats: readonly Occupant[];
}

/** Makes a new game, with new dice, out of another's history. A load is a branch at a save's version. */
@Injectable()
export class Brancher {
  constructor(
    private readonly store: EventStore,
    private readonly states: StateCache,
    private readonly idempotency: Idempotency,
    private readonly events: EventBus,
  ) {}

  async branch(user: User, origin: StoredGame, wish: Wish, attempt: Attempt): Promise<CreatedBranch> {
    const from = await this.branchPoint(user, origin, wish.version);
    const seats = seatsFor(user, origin, wish.seats);
    return this.fork(origin, { kind: wish.kind, from, hostId: user.id, seats }, attempt);
  }

  /** Does not ask whether anyone may. */
  async fork(
    origin: StoredGame,
    { kind, from, hostId, seats }: Fork,
    attempt: Attempt,
  ): Promise<CreatedBranch> {
    const { version } = from;
    const progress = pausedAt(origin.stream.rules, from);
    const lineage = { kind, originId: origin.stream.id, originVersion: version };

    const news: GameAdvanced[] = [];
    const reply = await this.idempotency.once(attempt, async (store) => {
      const stream = await store.fork(origin.stream, version);
      const game = { stream, hostId, options: origin.options, seats };
      const invitation = await insertGame(store, game, { ...lineage, originTurn: progress.turn }, progress);
      await copyReasons(store.manager, origin.stream.id, stream.id, version);
      news.push(...(await startIfFull(store, game)));
      return { id: stream.id, version, invitation };
    });
    this.events.publishAll(news);
    return reply;
  }

  private async branchPoint(user: User, origin: StoredGame, wanted: number): Promise<Position> {
    requireStarted(origin);
    requireVersion(origin, wanted);
    const { stream, damage } = origin;
    const lastSound = damage && { current: () => this.store.positionAt(stream, damage.soundThrough) };
    const limit = await lastTakeable(origin, user, lastSound ?? this.states);
    requireTakeable(limit);
    const position = await this.store.positionAt(origin.stream, Math.min(wanted, limit));
    if (position.settledAt === position.version) return position;
    if (position.settledAt > 0) return this.store.positionAt(origin.stream, position.settledAt);
    const detail = `The game is being set up until version ${position.commandEndsAt}. Branch from there on.`;
    throw againstTheRules('too-early', detail);
  }
}

function seatsFor(user: User, origin: StoredGame, seating: Seating | undefined): readonly Occupant[] {
  if (seating) return reseated(origin, seating, user);
  if (!isPaused(origin)) return origin.seats;
  throw againstTheRules('seats-needed', 'This game has open seats, so say who is to play in the branch.');
}
