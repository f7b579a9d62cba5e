import type { EventsPush, GamePush } from '@annales/client';
import { revealAll, type Viewer } from '@annales/engine';
import { EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import type { Server } from 'socket.io';
import { Attendance } from '../games/attendance';
import { GameAdvanced } from '../games/news';
import { awaitedSeats, membersOf, playersOf, sidesSeenBy } from '../games/seated-game';
import { Outbox } from './outbox';
import { gameRoom, userRoom, watcherRoom } from './rooms';

/** Events are filtered and encoded once for each player, and once for all the spectators together. */
@EventsHandler(GameAdvanced)
export class EventPushes implements IEventHandler<GameAdvanced> {
  constructor(
    private readonly outbox: Outbox,
    private readonly attendance: Attendance,
  ) {}

  handle(news: GameAdvanced): void {
    const gameId = news.game.stream.id;
    this.outbox.post(gameId, (server) => {
      this.pushEvents(server, news);
      for (const id of newlyAwaited(news))
        server.to(userRoom(id)).emit('turn', { gameId } satisfies GamePush);
    });
  }

  private pushEvents(server: Server, news: GameAdvanced): void {
    const { game } = news;
    const gameId = game.stream.id;
    const watchers = this.attendance.watchersOf(gameId);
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

function newlyAwaited({ game, before, step }: GameAdvanced): string[] {
  const { rules } = game.stream;
  const { state } = step.position;
  const isResumed = before.version === 0 || step.entries[0]?.type === 'Resumed';
  const isSamePhase = !isResumed && rules.phase(before.state) === rules.phase(state);
  const awaitedBefore = isSamePhase ? rules.waitingOn(before.state) : [];
  return playersOf({ seats: awaitedSeats(game, state).filter(({ side }) => !awaitedBefore.includes(side)) });
}
