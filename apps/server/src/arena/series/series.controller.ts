import type { CreatedBattle, SeriesDetail, SeriesSummary } from '@annales/client';
import { EventStore } from '@annales/event-store';
import { Body, Controller, Get, HttpStatus, Param, Post } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { Caller } from '../../accounts/sign-in.guard';
import type { User } from '../../accounts/tokens';
import { Hangup } from '../../http/hangup';
import { IdempotencyKey } from '../../http/idempotency-key';
import { Replies } from '../../http/replies';
import { CREATED_BATTLE } from '../battles/replies';
import { numberIn } from '../number-in';
import { NewSeriesBody } from './bodies';
import { OpenSeriesBattle } from './open-series-battle';
import { listSeries, viewSeries } from './reading';
import { ALL_SERIES, SERIES_DETAIL } from './replies';
import { StartSeries } from './start-series';
import { StopSeries } from './stop-series';

@Controller('api/arena/series')
export class SeriesController {
  constructor(
    private readonly commands: CommandBus,
    private readonly store: EventStore,
  ) {}

  @Post()
  @Replies(HttpStatus.CREATED, SERIES_DETAIL, 'Start a series of battles, which goes on in the background')
  start(
    @Caller() user: User,
    @Body() body: NewSeriesBody,
    @IdempotencyKey() key?: string,
  ): Promise<SeriesDetail> {
    return this.commands.execute(new StartSeries(user, body, key));
  }

  @Get()
  @Replies(HttpStatus.OK, ALL_SERIES, 'Your latest series, newest first')
  async list(@Caller() user: User): Promise<{ series: SeriesSummary[] }> {
    return { series: await listSeries(this.store.manager, user) };
  }

  @Get(':id')
  @Replies(HttpStatus.OK, SERIES_DETAIL, 'A series of yours, with its results so far')
  view(@Caller() user: User, @Param('id') id: string): Promise<SeriesDetail> {
    return viewSeries(this.store.manager, user, id);
  }

  @Post(':id/stop')
  @Replies(HttpStatus.OK, SERIES_DETAIL, 'End a series with the results that it has')
  stop(@Caller() user: User, @Param('id') id: string): Promise<SeriesDetail> {
    return this.commands.execute(new StopSeries(user, id));
  }

  @Post(':id/battles/:number')
  @Replies(
    HttpStatus.CREATED,
    CREATED_BATTLE,
    'Record one of its battles to watch; asking again gets the same one',
  )
  open(
    @Caller() user: User,
    @Param('id') id: string,
    @Param('number') number: string,
    @Hangup() signal: AbortSignal,
  ): Promise<CreatedBattle> {
    return this.commands.execute(new OpenSeriesBattle(user, id, numberIn(number, 'battle'), signal));
  }
}
