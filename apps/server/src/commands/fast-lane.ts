import type { CommandReply, CommandRequest } from '@annales/client';
import type { Position, Step } from '@annales/engine';
import { EventStore, GroupAppender, SnapshotKeeper, StateCache } from '@annales/event-store';
import { Injectable } from '@nestjs/common';
import { GameAdvanced } from '../games/news';
import type { SeatedGame } from '../games/seated-game';
import { STANDING_GATE, standingOf } from '../games/standing';
import { Steps } from '../games/steps';
import { reportUnlessAway } from '../problems/log-failure';
import { decide, receiptFor, staleness } from './deciding';

/**
 * Plays the usual command without a single read: it decides from what is in memory, and the append, which it shares
 * with other games, checks that all of that was still true. It never refuses, since its knowledge may be stale.
 */
@Injectable()
export class FastLane {
  private readonly appender: GroupAppender;
  private readonly snapshots: SnapshotKeeper;

  constructor(
    store: EventStore,
    private readonly states: StateCache,
    private readonly steps: Steps,
  ) {
    this.appender = new GroupAppender(store.manager, STANDING_GATE);
    this.snapshots = new SnapshotKeeper(store, reportUnlessAway('A snapshot could not be written'));
  }

  /** One at a time for each game. Resolves to nothing if nothing was done. */
  async play(game: SeatedGame, request: CommandRequest): Promise<CommandReply | undefined> {
    const { stream } = game;
    const before = this.states.guess(stream);
    if (!before) return undefined;
    const played = staleness(stream.rules, before, request) ?? decide(stream, before, request);
    if (!played.ok || !isPlain(game, played.value)) return undefined;
    return this.commit(game, before, played.value, request);
  }

  close(): Promise<void> {
    return this.snapshots.close();
  }

  private async commit(
    game: SeatedGame,
    before: Position,
    step: Step,
    request: CommandRequest,
  ): Promise<CommandReply | undefined> {
    const { stream } = game;
    const { entries, position } = step;
    const receipt = receiptFor(request, step);
    const terms = standingOf(game, position, request.side);
    if (!(await this.appender.append({ streamId: stream.id, after: before, entries, receipt, terms }))) {
      return undefined;
    }
    this.states.advance(stream, position);
    this.snapshots.note(stream, before, position);
    this.steps.handle(new GameAdvanced(game, before, step));
    return receipt.reply;
  }
}

/** An undo is noted by the league, and so is an ending, which is also saved. */
function isPlain({ stream }: SeatedGame, { entries, position }: Step): boolean {
  return entries[0]?.type !== 'Rewound' && !stream.rules.outcome(position.state);
}
