import type { EventPage, EventsPush, GameDetail, WatchRequest } from '@annales/client';
import { KeyedQueue } from '@annales/event-store';
import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { Attendance } from '../games/attendance';
import { Games, type StoredGame } from '../games/games';
import { ReadEvents } from '../games/read-events';
import { ViewGame } from '../games/view-game';
import type { Client } from './doorkeeper';
import { PushMarks } from './push-marks';
import { gameRoom, watcherIn, watcherRoom } from './rooms';

/** Puts sockets in a game's rooms, and brings them up to date. */
@Injectable()
export class Watching {
  /** Keeps an `unwatch` from overtaking the `watch` before it. */
  private readonly changes = new KeyedQueue();

  constructor(
    private readonly games: Games,
    private readonly queries: QueryBus,
    private readonly attendance: Attendance,
    private readonly marks: PushMarks,
  ) {}

  /** Hears of every room as it is made, and as its last socket leaves. */
  countRoom(room: string, exists: boolean): void {
    const watcher = watcherIn(room);
    if (!watcher) return;
    this.attendance.mark(watcher, exists);
    const [gameId] = watcher;
    if (this.attendance.here.of(gameId).size === 0) this.marks.delete(gameId);
  }

  /** Join before reading, which may repeat an event. The other way round could lose one. */
  join(client: Client, gameId: string): Promise<void> {
    const { user } = client.data;
    const rooms = roomsOf(client, gameId);
    return this.changes.run(client.id, async () => {
      await this.games.seenBy(user, gameId);
      if (!client.connected) return;
      await client.join(rooms);
      // A right that was withdrawn just before the joining showed nobody out.
      const game = await this.games.seenBy(user, gameId).catch(async (error: unknown) => {
        await leaveAll(client, rooms);
        throw error;
      });
      this.beginPushes(game);
    });
  }

  leave(client: Client, gameId: string): Promise<void> {
    return this.changes.run(client.id, () => leaveAll(client, roomsOf(client, gameId)));
  }

  catchUp({ data: { user } }: Client, { gameId, after }: WatchRequest): Promise<GameDetail | EventPage> {
    if (after === undefined) return this.queries.execute(new ViewGame(user, gameId));
    return this.queries.execute(new ReadEvents(user, gameId, { after }));
  }

  /** For a watcher that asked for no acknowledgement. */
  async pushCatchUp(client: Client, { gameId, after: since }: WatchRequest): Promise<undefined> {
    const { user } = client.data;
    if (since === undefined) client.emit('snapshot', await this.catchUp(client, { gameId }));
    for (let after = since; after !== undefined && client.connected;) {
      const { events, through, more } = await this.queries.execute(new ReadEvents(user, gameId, { after }));
      if (through > after) client.emit('events', { gameId, after, through, events } satisfies EventsPush);
      after = more ? through : undefined;
    }
  }

  private beginPushes({ stream: { id }, progress: { version }, revision }: StoredGame): void {
    if (this.attendance.here.of(id).size > 0 && !this.marks.has(id))
      this.marks.set(id, { version, revision });
  }
}

function roomsOf(client: Client, gameId: string): string[] {
  const id = gameId.toLowerCase();
  return [gameRoom(id), watcherRoom(id, client.data.user.id)];
}

async function leaveAll(client: Client, rooms: readonly string[]): Promise<void> {
  for (const room of rooms) await client.leave(room);
}
