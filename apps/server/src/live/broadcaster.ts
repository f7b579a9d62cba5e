import type { EventsPush, GamePush } from '@annales/client';
import { revealAll } from '@annales/engine';
import { EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import { GameAdvanced, SeatsChanged } from '../games/news';
import { audienceOf, sidesOf } from '../games/seated-game';
import { LiveGateway } from './live.gateway';
import { roomOf } from './rooms';

@EventsHandler(GameAdvanced, SeatsChanged)
export class Broadcaster implements IEventHandler<GameAdvanced | SeatsChanged> {
  constructor(private readonly gateway: LiveGateway) {}

  handle(news: GameAdvanced | SeatsChanged): void {
    const { server } = this.gateway;
    const gameId = news.game.stream.id;
    for (const userId of audienceOf(news.game)) {
      const room = roomOf(gameId, userId);
      if (!server.sockets.adapter.rooms.has(room)) continue;
      if (news instanceof GameAdvanced) server.to(room).emit('events', pushFor(news, userId));
      else server.to(room).emit('game', { gameId } satisfies GamePush);
    }
  }
}

function pushFor({ game, before, step }: GameAdvanced, userId: string): EventsPush {
  return {
    gameId: game.stream.id,
    after: before.version,
    through: step.position.version,
    events: revealAll(game.stream.rules, before, step.entries, sidesOf(game, userId)),
  };
}
