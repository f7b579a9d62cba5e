import type { GamePush } from '@annales/client';
import { EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import { Attendance } from '../games/attendance';
import { Games } from '../games/games';
import { PlayerChanged } from '../games/news';
import { Outbox } from './outbox';
import { gameRoom } from './rooms';

/** Has a player's companions read the seats again, and the chat's rooms, which go by the player's id. */
@EventsHandler(PlayerChanged)
export class PlayerPushes implements IEventHandler<PlayerChanged> {
  constructor(
    private readonly outbox: Outbox,
    private readonly games: Games,
    private readonly attendance: Attendance,
  ) {}

  handle({ userId }: PlayerChanged): void {
    this.outbox.post(userId, async (server) => {
      for (const gameId of await this.games.idsPlayedBy(userId, this.attendance.here.gameIds)) {
        server.to(gameRoom(gameId)).emit('game', { gameId } satisfies GamePush);
      }
    });
  }
}
