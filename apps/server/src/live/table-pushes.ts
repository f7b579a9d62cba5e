import type { GamePush, PresencePush } from '@annales/client';
import { EventStore } from '@annales/event-store';
import { EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import type { Server } from 'socket.io';
import { Attendance } from '../games/attendance';
import { audienceAmong } from '../games/audience';
import { Games } from '../games/games';
import { PresenceChanged, TableChanged } from '../games/news';
import { presenceIn } from '../games/presence';
import type { SeatedGame } from '../games/seated-game';
import { ProblemError } from '../problems/problem';
import { Outbox } from './outbox';
import { PushMarks } from './push-marks';
import { gameRoom, watcherRoom } from './rooms';

/** A thousand arrivals together must not make a million pushes. */
const GATHER_PRESENCE_MS = 300;

/** Tells watchers who sits at a game and who is present, and shows out those who may no longer see it. */
@EventsHandler(TableChanged, PresenceChanged)
export class TablePushes implements IEventHandler<TableChanged | PresenceChanged> {
  private readonly gathering = new Set<string>();

  constructor(
    private readonly outbox: Outbox,
    private readonly store: EventStore,
    private readonly games: Games,
    private readonly attendance: Attendance,
    private readonly marks: PushMarks,
  ) {}

  handle(news: TableChanged | PresenceChanged): void {
    if (news instanceof PresenceChanged) this.gather(news.gameId);
    else this.refresh(news.gameId);
  }

  refresh(gameId: string): void {
    this.outbox.post(gameId, (server) => this.pushTable(server, gameId));
  }

  private async pushTable(server: Server, gameId: string): Promise<void> {
    const game = await this.watchedHere(gameId);
    server.to(gameRoom(gameId)).emit('game', { gameId } satisfies GamePush);
    if (!game) return;
    const watchers = [...this.attendance.here.of(gameId)];
    const audience = await audienceAmong(this.store.manager, game, watchers);
    for (const outsider of watchers.filter((id) => !audience.has(id))) {
      const room = watcherRoom(gameId, outsider);
      server.in(room).socketsLeave([gameRoom(gameId), room]);
    }
    const mark = this.marks.get(gameId);
    if (mark) mark.revision = game.revision;
    this.gather(gameId);
  }

  private gather(gameId: string): void {
    if (this.gathering.has(gameId) || this.attendance.here.of(gameId).size === 0) return;
    this.gathering.add(gameId);
    setTimeout(() => {
      this.gathering.delete(gameId);
      this.outbox.post(gameId, (server) => this.pushPresence(server, gameId));
    }, GATHER_PRESENCE_MS).unref();
  }

  private async pushPresence(server: Server, gameId: string): Promise<void> {
    const game = await this.watchedHere(gameId);
    if (!game) return;
    const presence = presenceIn(game, this.attendance.watchersOf(gameId));
    server.to(gameRoom(gameId)).emit('presence', { gameId, ...presence } satisfies PresencePush);
  }

  private async watchedHere(gameId: string): Promise<SeatedGame | undefined> {
    if (this.attendance.here.of(gameId).size === 0) return undefined;
    try {
      return await this.games.find(gameId);
    } catch (error) {
      // The game may have been cancelled meanwhile.
      if (error instanceof ProblemError) return undefined;
      throw error;
    }
  }
}
