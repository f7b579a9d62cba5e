import type { EventsPush } from '@annales/client';
import { revealAll, type Viewer } from '@annales/engine';
import { StateCache } from '@annales/event-store';
import { EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import type { Server } from 'socket.io';
import { Attendance } from '../games/attendance';
import { Games } from '../games/games';
import { GameAdvanced } from '../games/news';
import { MOST_EVENTS } from '../games/read-events';
import { membersOf, sidesSeenBy } from '../games/seated-game';
import { Steps } from '../games/steps';
import { Relay } from '../nodes/relay';
import { LogGrew } from './news';
import { Outbox } from './outbox';
import { type PushMark, PushMarks } from './push-marks';
import { gameRoom, userRoom, watcherRoom } from './rooms';

/** Events are filtered and encoded once for each player, and once for all of a node's spectators together. */
@EventsHandler(LogGrew)
export class EventPushes implements IEventHandler<LogGrew> {
  constructor(
    private readonly outbox: Outbox,
    private readonly attendance: Attendance,
    private readonly marks: PushMarks,
    private readonly games: Games,
    private readonly states: StateCache,
    relay: Relay,
    steps: Steps,
  ) {
    steps.follow((news) => {
      const grew = new LogGrew(news.game.stream.id, news.step.position.version);
      this.bringUpTo(grew.gameId, grew.version, news);
      relay.tell(grew);
    });
  }

  handle({ gameId, version }: LogGrew): void {
    this.bringUpTo(gameId, version);
  }

  /** @param step spares a reading of the log, if it follows on from the last push. */
  bringUpTo(gameId: string, version: number, step?: GameAdvanced): void {
    if (!this.marks.has(gameId)) return;
    this.outbox.post(gameId, (server) => {
      const mark = this.marks.get(gameId);
      if (!mark || mark.version >= version) return;
      if (step?.before.version !== mark.version) return this.pushFromLog(server, gameId, mark);
      this.push(server, step, mark);
    });
  }

  private async pushFromLog(server: Server, gameId: string, mark: PushMark): Promise<void> {
    const game = await this.games.find(gameId);
    const through = game.progress.version;
    if (through - mark.version <= MOST_EVENTS) {
      const { before, step } = await this.states.retrace(game.stream, mark.version, through);
      this.push(server, new GameAdvanced(game, before, step), mark);
      return;
    }
    // The gap sends each watcher to the log, a page at a time.
    mark.version = through;
    server
      .to(gameRoom(gameId))
      .emit('events', { gameId, after: through, through, events: [] } satisfies EventsPush);
  }

  private push(server: Server, news: GameAdvanced, mark: PushMark): void {
    const { game, step } = news;
    const gameId = game.stream.id;
    mark.version = step.position.version;
    const watchers = this.attendance.here.of(gameId);
    const players = [...membersOf(game)].filter((id) => watchers.has(id) && sidesSeenBy(game, id).length > 0);
    for (const id of players)
      server.to(watcherRoom(gameId, id)).emit('events', pushFor(news, sidesSeenBy(game, id)));
    if (watchers.size === players.length) return;
    server.to(gameRoom(gameId)).except(players.map(userRoom)).emit('events', pushFor(news, []));
  }
}

function pushFor({ game, before, step }: GameAdvanced, viewer: Viewer): EventsPush {
  return {
    gameId: game.stream.id,
    after: before.version,
    through: step.position.version,
    events: revealAll(game.stream.rules, before, step.entries, viewer, step.path),
  };
}
