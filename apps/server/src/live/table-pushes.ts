import type { GamePush, PresencePush } from '@annales/client';
import { EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import type { Server } from 'socket.io';
import { Attendance } from '../games/attendance';
import { Games } from '../games/games';
import { PresenceChanged, TableChanged } from '../games/news';
import { presenceIn } from '../games/presence';
import type { SeatedGame } from '../games/seated-game';
import { ProblemError } from '../problems/problem';
import { Outbox } from './outbox';
import { gameRoom, watcherRoom } from './rooms';

/** A thousand arrivals together must not make a million pushes. */
const GATHER_PRESENCE_MS = 300;

/** Tells watchers who sits at a game and who is present, and shows out those who may no longer see it. */
@EventsHandler(TableChanged, PresenceChanged)
export class TablePushes implements IEventHandler<TableChanged | PresenceChanged> {
  private readonly gathering = new Set<string>();

  constructor(
    private readonly outbox: Outbox,
    private readonly games: Games,
    private readonly attendance: Attendance,
  ) {}

  handle(news: TableChanged | PresenceChanged): void {
    if (news instanceof PresenceChanged) this.gather(news.gameId);
    else this.outbox.post(news.game.stream.id, (server) => this.pushTable(server, news.game));
  }

  private async pushTable(server: Server, game: SeatedGame): Promise<void> {
    const gameId = game.stream.id;
    server.to(gameRoom(gameId)).emit('game', { gameId } satisfies GamePush);
    const watchers = [...this.attendance.watchersOf(gameId)];
    const audience = await this.games.audienceAmong(game, watchers);
    for (const outsider of watchers.filter((id) => !audience.has(id))) {
      const room = watcherRoom(gameId, outsider);
      server.in(room).socketsLeave([gameRoom(gameId), room]);
    }
    this.gather(gameId);
  }

  private gather(gameId: string): void {
    if (this.gathering.has(gameId)) return;
    this.gathering.add(gameId);
    setTimeout(() => {
      this.gathering.delete(gameId);
      this.outbox.post(gameId, (server) => this.pushPresence(server, gameId));
    }, GATHER_PRESENCE_MS).unref();
  }

  private async pushPresence(server: Server, gameId: string): Promise<void> {
    if (this.attendance.watchersOf(gameId).size === 0) return;
    try {
      const presence = presenceIn(await this.games.find(gameId), this.attendance.watchersOf(gameId));
      server.to(gameRoom(gameId)).emit('presence', { gameId, ...presence } satisfies PresencePush);
    } catch (error) {
      // The game may have been cancelled meanwhile.
      if (!(error instanceof ProblemError)) throw error;
    }
  }
}
