import type { ChatPush } from '@annales/client';
import { EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import type { Server } from 'socket.io';
import { MessageSent, RoomRead } from '../chat/news';
import { EVERYONE, roomOf } from '../chat/rooms';
import { Outbox } from './outbox';
import { gameRoom, userRoom, watcherRoom } from './rooms';

@EventsHandler(MessageSent, RoomRead)
export class ChatPushes implements IEventHandler<MessageSent | RoomRead> {
  constructor(private readonly outbox: Outbox) {}

  handle(news: MessageSent | RoomRead): void {
    this.outbox.post(news.gameId, (server) =>
      news instanceof MessageSent ? pushMessage(server, news) : pushMark(server, news),
    );
  }
}

function pushMessage(server: Server, { gameId, pair, message, deafIds }: MessageSent): void {
  const listeners = server.except(deafIds.map(userRoom));
  const pushTo = (sockets: string, room: string): void =>
    void listeners.to(sockets).emit('chat', { gameId, room, message } satisfies ChatPush);
  if (pair.length === 0) pushTo(gameRoom(gameId), EVERYONE);
  for (const userId of pair) pushTo(watcherRoom(gameId, userId), roomOf(userId, pair));
}

function pushMark(server: Server, { gameId, room, userId }: RoomRead): void {
  server.to(watcherRoom(gameId, userId)).emit('chat', { gameId, room } satisfies ChatPush);
}
