import type { Schema } from '@annales/event-store';
import { TokenRecord, UserRecord } from '../accounts/records';
import { TurnFiguresRecord } from '../chronicle/turn-figures';
import { ReasonRecord } from '../computers/reasons';
import { GameRecord, SeatRecord } from '../games/records';
import { CreateGames } from '../migrations/create-games';
import { CreateOnlinePlay } from '../migrations/create-online-play';
import { CreateRateLimits } from '../migrations/create-rate-limits';
import { CreateTournaments } from '../migrations/create-tournaments';
import { EaseGameRows } from '../migrations/ease-game-rows';
import { SaveRecord } from '../saves/save-record';
import { BoardRecord, TournamentRecord } from '../tournaments/records';
import { IdempotencyRecord } from './idempotency';

export const SERVER_SCHEMA: Schema = {
  entities: [
    UserRecord,
    TokenRecord,
    GameRecord,
    SeatRecord,
    SaveRecord,
    ReasonRecord,
    TurnFiguresRecord,
    IdempotencyRecord,
    TournamentRecord,
    BoardRecord,
  ],
  migrations: [CreateGames, CreateOnlinePlay, CreateTournaments, EaseGameRows, CreateRateLimits],
};
