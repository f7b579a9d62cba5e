import type { Chat, ChatMessage, ChatPage } from '@annales/client';
import { Body, Controller, Delete, Get, HttpStatus, Param, Post, Put, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Caller } from '../accounts/sign-in.guard';
import type { User } from '../accounts/tokens';
import { Replies } from '../http/replies';
import { MessageBody, MessagesQuery, ReadBody } from './bodies';
import { MarkRead } from './mark-read';
import { Mute } from './mute';
import { ReadMessages } from './read-messages';
import { CHAT, CHAT_MESSAGE, CHAT_PAGE } from './replies';
import { Say } from './say';
import { ViewChat } from './view-chat';

@Controller('api')
export class ChatController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get('games/:id/chat')
  @Replies(HttpStatus.OK, CHAT, 'Your rooms in a game, with their unread counts')
  rooms(@Caller() user: User, @Param('id') id: string): Promise<Chat> {
    return this.queries.execute(new ViewChat(user, id));
  }

  @Get('games/:id/chat/:room')
  @Replies(HttpStatus.OK, CHAT_PAGE, "A room's messages, oldest first")
  read(
    @Caller() user: User,
    @Param('id') id: string,
    @Param('room') room: string,
    @Query() { after }: MessagesQuery,
  ): Promise<ChatPage> {
    return this.queries.execute(new ReadMessages(user, id, room, Number(after ?? 0)));
  }

  @Post('games/:id/chat/:room')
  @Replies(HttpStatus.CREATED, CHAT_MESSAGE, 'Say something')
  say(
    @Caller() user: User,
    @Param('id') id: string,
    @Param('room') room: string,
    @Body() body: MessageBody,
  ): Promise<ChatMessage> {
    return this.commands.execute(new Say(user, id, room, body));
  }

  @Put('games/:id/chat/:room/read')
  @Replies(HttpStatus.NO_CONTENT, undefined, 'Note how far you have read')
  markRead(
    @Caller() user: User,
    @Param('id') id: string,
    @Param('room') room: string,
    @Body() { through }: ReadBody,
  ): Promise<void> {
    return this.commands.execute(new MarkRead(user, id, room, through));
  }

  @Put('me/mutes/:player')
  @Replies(HttpStatus.NO_CONTENT, undefined, "Hide a player's messages from you, in every game")
  mute(@Caller() user: User, @Param('player') playerId: string): Promise<void> {
    return this.commands.execute(new Mute(user, playerId, true));
  }

  @Delete('me/mutes/:player')
  @Replies(HttpStatus.NO_CONTENT, undefined, "Show a player's messages again")
  unmute(@Caller() user: User, @Param('player') playerId: string): Promise<void> {
    return this.commands.execute(new Mute(user, playerId, false));
  }
}
