import type { SoldierDetail, SoldierSource, SoldierSummary } from '@annales/client';
import { Body, Controller, Delete, Get, HttpStatus, Param, Patch, Post } from '@nestjs/common';
import { Caller } from '../../accounts/sign-in.guard';
import type { User } from '../../accounts/tokens';
import { IdempotencyKey } from '../../http/idempotency-key';
import { Replies } from '../../http/replies';
import { SourceBody } from '../fighters/bodies';
import { numberIn } from '../number-in';
import { Barracks } from './barracks';
import { NewSoldierBody, SoldierNameBody } from './bodies';
import { SOLDIER, SOLDIER_DETAIL, SOLDIER_SOURCE, SOLDIERS } from './replies';

@Controller('api/arena/soldiers')
export class SoldiersController {
  constructor(private readonly barracks: Barracks) {}

  @Get()
  @Replies(HttpStatus.OK, SOLDIERS, 'Your soldiers, the latest saved first')
  async list(@Caller() user: User): Promise<{ soldiers: SoldierSummary[] }> {
    return { soldiers: await this.barracks.list(user) };
  }

  @Post()
  @Replies(HttpStatus.CREATED, SOLDIER, 'Save a new soldier, which need not pass the check')
  create(
    @Caller() user: User,
    @Body() body: NewSoldierBody,
    @IdempotencyKey() key?: string,
  ): Promise<SoldierSummary> {
    return this.barracks.create(user, body, key);
  }

  @Get(':id')
  @Replies(HttpStatus.OK, SOLDIER_DETAIL, 'One of your soldiers, with its latest source and its versions')
  view(@Caller() user: User, @Param('id') id: string): Promise<SoldierDetail> {
    return this.barracks.view(user, id);
  }

  @Patch(':id')
  @Replies(HttpStatus.OK, SOLDIER, 'Rename a soldier')
  rename(
    @Caller() user: User,
    @Param('id') id: string,
    @Body() { name }: SoldierNameBody,
  ): Promise<SoldierSummary> {
    return this.barracks.rename(user, id, name);
  }

  @Delete(':id')
  @Replies(HttpStatus.NO_CONTENT, undefined, 'Delete a soldier. Its battles, series and entries stay.')
  remove(@Caller() user: User, @Param('id') id: string): Promise<void> {
    return this.barracks.remove(user, id);
  }

  @Post(':id/versions')
  @Replies(HttpStatus.CREATED, SOLDIER, 'Save a new version, unless it is the same as the latest')
  save(
    @Caller() user: User,
    @Param('id') id: string,
    @Body() { source }: SourceBody,
    @IdempotencyKey() key?: string,
  ): Promise<SoldierSummary> {
    return this.barracks.save(user, id, source, key);
  }

  @Get(':id/versions/:version')
  @Replies(HttpStatus.OK, SOLDIER_SOURCE, 'The source of one version')
  version(
    @Caller() user: User,
    @Param('id') id: string,
    @Param('version') version: string,
  ): Promise<SoldierSource> {
    return this.barracks.version(user, id, numberIn(version, 'version'));
  }

  @Delete(':id/versions/:version')
  @Replies(HttpStatus.NO_CONTENT, undefined, 'Delete a version, unless it is the only one')
  removeVersion(
    @Caller() user: User,
    @Param('id') id: string,
    @Param('version') version: string,
  ): Promise<void> {
    return this.barracks.removeVersion(user, id, numberIn(version, 'version'));
  }
}
