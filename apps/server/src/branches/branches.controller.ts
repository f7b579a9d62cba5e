import type { CreatedBranch, GameTree } from '@annales/client';
import { Body, Controller, Get, HttpStatus, Param, Post } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Caller } from '../accounts/sign-in.guard';
import type { User } from '../accounts/tokens';
import { IdempotencyKey } from '../http/idempotency-key';
import { Replies } from '../http/replies';
import { BranchBody } from './bodies';
import { BranchGame } from './branch-game';
import { CREATED_BRANCH, GAME_TREE } from './replies';
import { ViewTree } from './view-tree';

@Controller('api/games/:id')
export class BranchesController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Post('branches')
  @Replies(HttpStatus.CREATED, CREATED_BRANCH, 'Play on from any moment, as a new game with new dice')
  branch(
    @Caller() user: User,
    @Param('id') id: string,
    @Body() { version, seats }: BranchBody,
    @IdempotencyKey() key?: string,
  ): Promise<CreatedBranch> {
    return this.commands.execute(new BranchGame(user, id, { version, seats }, key));
  }

  @Get('tree')
  @Replies(HttpStatus.OK, GAME_TREE, 'The games that share a history with this one, and their saves')
  tree(@Caller() user: User, @Param('id') id: string): Promise<GameTree> {
    return this.queries.execute(new ViewTree(user, id));
  }
}
