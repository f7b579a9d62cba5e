import type { CreatedBranch, Seating } from '@annales/client';
import type { Position } from '@annales/engine';
import { EventStore, StateCache } from '@annales/event-store';
import { Injectable } from '@nestjs/common';
import { EventBus } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { copyReasons } from '../computers/reasons';
import { isPaused, lastTakeable, requireStarted, requireTakeable, requireVersion } from '../games/access';
import type { StoredGame } from '../games/games';
import { HostedGames } from '../games/hosted-games';
import type { GameAdvanced } from '../games/news';
import { pausedAt } from '../games/progress';
import { NEW_TABLE, type Occupant } from '../games/seated-game';
import { reseated } from '../games/seating';
import { insertGame, startIfFull } from '../games/writing';
import { RateLimits } from '../limits/rate-limits';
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
  /** The origin's, if left out. */
  readonly seats?: readonly Occupant[];
}

/** Makes a new game, with new dice, out of another's history. A load is a branch at a save's version. */
@Injectable()
export class Brancher {
  constructor(
    private readonly store: EventStore,
    private readonly states: StateCache,
    private readonly idempotency: Idempotency,
    private readonly events: EventBus,
    private readonly limits: RateLimits,
    private readonly hosted: HostedGames,
  ) {}

  async branch(user: User, origin: StoredGame, wish: Wish, attempt: Attempt): Promise<CreatedBranch> {
    this.hosted.requirePlayable(origin.stream.rules);
    const from = await this.branchPoint(user, origin, wish.version);
    const seats = seatsFor(user, origin, wish.seats);
    await this.limits.count('newGame', user.id);
    return this.fork(origin, { kind: wish.kind, from, hostId: user.id, seats }, attempt);
  }

  /** Does not ask whether anyone may. */
  async fork(
    origin: StoredGame,
    { kind, from, hostId, seats: seating }: Fork,
    attempt: Attempt,
  ): Promise<CreatedBranch> {
    const { version } = from;
    const progress = pausedAt(origin.stream.rules, from);
    const lineage = { kind, originId: origin.stream.id, originVersion: version };
    // The same people play on by the same clock. Nobody else has been asked in.
    const { name, turnSeconds } = origin.settings;
    const settings = { ...NEW_TABLE.settings, name, turnSeconds: seating ? null : turnSeconds };
    const seats = seating ?? sameSeats(origin);

    const news: GameAdvanced[] = [];
    const reply = await this.idempotency.once(attempt, async (store) => {
      const stream = await store.fork(origin.stream, version);
      const game = { ...NEW_TABLE, stream, hostId, options: origin.options, settings, seats };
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

function seatsFor(user: User, origin: StoredGame, seating: Seating | undefined): Fork['seats'] {
  if (seating) return reseated(origin, seating, user);
  if (!isPaused(origin)) return undefined;
  throw againstTheRules('seats-needed', 'This game has open seats, so say who is to play in the branch.');
}

/** The computer stands in for whoever has deleted their account. */
function sameSeats({ seats, stream }: StoredGame): Occupant[] {
  return seats.map((seat) =>
    seat.departed ? { ...seat, userId: null, computer: stream.rules.standIn } : seat,
  );
}
