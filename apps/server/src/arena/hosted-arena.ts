import { arena } from '@annales/arena';
import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module';
import type { HostedGame } from '../games/hosted-games';
import { BattlesController } from './battles/battles.controller';
import { FightBattleHandler } from './battles/fight-battle';
import { ListBattlesHandler } from './battles/list-battles';
import { Marshal } from './battles/marshal';
import { ViewBattleHandler } from './battles/view-battle';
import { ContestController } from './contest/contest.controller';
import { Judge } from './contest/judge';
import { OpenEntryBattleHandler } from './contest/open-entry-battle';
import { SubmitEntryHandler } from './contest/submit-entry';
import { CONTEST_SIZES, type ContestSizes, USUAL_SIZES } from './contest/terms';
import { ViewContestHandler } from './contest/view-contest';
import { WithdrawEntryHandler } from './contest/withdraw-entry';
import { CreateArena } from './create-arena';
import { Checker } from './fighters/checker';
import { ChecksController } from './fighters/checks.controller';
import { ARENA_BELONGINGS } from './owners';
import { OpenSeriesBattleHandler } from './series/open-series-battle';
import { SeriesWorker } from './series/series-worker';
import { SeriesController } from './series/series.controller';
import { StartSeriesHandler } from './series/start-series';
import { StopSeriesHandler } from './series/stop-series';
import { Barracks } from './soldiers/barracks';
import { SoldiersController } from './soldiers/soldiers.controller';
import { Sandboxes } from './work/sandboxes';

const BATTLES = [Marshal, FightBattleHandler, ListBattlesHandler, ViewBattleHandler];
const SERIES = [SeriesWorker, StartSeriesHandler, StopSeriesHandler, OpenSeriesBattleHandler];
const CONTEST = [Judge, SubmitEntryHandler, WithdrawEntryHandler, OpenEntryBattleHandler, ViewContestHandler];

@Module({
  imports: [GamesModule],
  controllers: [ChecksController, BattlesController, SoldiersController, SeriesController, ContestController],
  providers: [Sandboxes, Checker, Barracks, ...BATTLES, ...SERIES, ...CONTEST],
})
class ArenaModule {}

export function hostedArena(contest: Partial<ContestSizes> = {}): HostedGame {
  const sizes = { provide: CONTEST_SIZES, useValue: { ...USUAL_SIZES, ...contest } };
  return {
    rules: arena,
    orders: {},
    projections: [],
    schema: { entities: [], migrations: [CreateArena] },
    module: { module: ArenaModule, providers: [sizes] },
    recordedAt: 'POST /api/arena/battles',
    belongings: ARENA_BELONGINGS,
  };
}
