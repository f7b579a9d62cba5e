import type { AdminGame, AdminGamePage, RecoveredGame, InspectedVersion, Retrial } from '@annales/client';
import { Get, HttpStatus, Param, Post, Query } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { IdempotencyKey } from '../../http/idempotency-key';
import { Replies } from '../../http/replies';
import { AdminController } from '../access/admin.guard';
import { GAME, GAME_PAGE, RECOVERED, RETRIAL, VERSION } from '../replies';
import { AdminGamesQuery, GameRegister } from './game-register';
import { Inspector } from './inspector';
import { RecoverGame } from './recover-game';

@AdminController('games')
export class AdminGamesController {
  constructor(
    private readonly register: GameRegister,
    private readonly inspector: Inspector,
    private readonly commands: CommandBus,
  ) {}

  @Get()
  @Replies(HttpStatus.OK, GAME_PAGE, "Everybody's games, newest first")
  list(@Query() query: AdminGamesQuery): Promise<AdminGamePage> {
    return this.register.page(query);
  }

  @Get(':id')
  @Replies(HttpStatus.OK, GAME, 'One game, and any damage to it')
  one(@Param('id') id: string): Promise<AdminGame> {
    return this.register.one(id);
  }

  @Get(':id/versions/:version')
  @Replies(HttpStatus.OK, VERSION, 'An event, what it changed, and the whole state that it left')
  version(@Param('id') id: string, @Param('version') version: string): Promise<InspectedVersion> {
    return this.inspector.inspect(id, version);
  }

  @Get(':id/versions/:version/retrial')
  @Replies(HttpStatus.OK, RETRIAL, "An event's command, decided again on its own dice, beside the record")
  retrial(@Param('id') id: string, @Param('version') version: string): Promise<Retrial> {
    return this.inspector.retry(id, version);
  }

  @Post(':id/recovery')
  @Replies(HttpStatus.CREATED, RECOVERED, 'Go on from the last good version of a damaged game, as a new game')
  recover(@Param('id') id: string, @IdempotencyKey() key?: string): Promise<RecoveredGame> {
    return this.commands.execute(new RecoverGame(id, key));
  }
}
