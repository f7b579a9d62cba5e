import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module';
import { ChatController } from './chat.controller';
import { MarkReadHandler } from './mark-read';
import { MuteHandler } from './mute';
import { ReadMessagesHandler } from './read-messages';
import { SayHandler } from './say';
import { ViewChatHandler } from './view-chat';

@Module({
  imports: [GamesModule],
  controllers: [ChatController],
  providers: [ViewChatHandler, ReadMessagesHandler, SayHandler, MarkReadHandler, MuteHandler],
})
export class ChatModule {}
