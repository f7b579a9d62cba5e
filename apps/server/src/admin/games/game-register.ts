import type { AdminGame, AdminGamePage } from '@annales/client';
import { damageOf, EventStore } from '@annales/event-store';
import { HttpStatus, Injectable } from '@nestjs/common';
import { Games } from '../../games/games';
import { HostedGames } from '../../games/hosted-games';
import { ChoiceField, Optional, TextField, UuidField } from '../../input/fields';
import { orProblem } from '../../problems/problem';

export class AdminGamesQuery {
  @Optional() @ChoiceField(['true'], 'List only the games that are fenced off') readonly damaged?: string;
  @Optional()
  @TextField('List only this kind. Sound games that the server plays whole are listed only so.')
  readonly game?: string;
  @Optional() @UuidField('The `next` of the page before') readonly before?: string;
}

type Row = Omit<AdminGame, 'playedAt'> & { readonly playedAt: Date };

const PAGE_LENGTH = 25;

const SELECT_GAMES = `
  SELECT id, game, version, turn, phase, outcome, played_at AS "playedAt", ${damageOf('games.id')} AS damage,
    CASE WHEN origin_id IS NOT NULL THEN json_build_object('id', origin_id, 'version', origin_version) END AS origin,
    (SELECT coalesce(json_agg(json_build_object(
        'side', side,
        'kind', CASE WHEN computer IS NOT NULL THEN 'computer' WHEN user_id IS NULL THEN 'open' ELSE 'human' END,
        'name', coalesce(computer, (SELECT name FROM users WHERE users.id = user_id))
      ) ORDER BY place), '[]') FROM seats WHERE game_id = games.id) AS seats
  FROM games JOIN streams USING (id)`;

/** Everybody's games, from their rows alone: no log is opened. */
@Injectable()
export class GameRegister {
  constructor(
    private readonly store: EventStore,
    private readonly games: Games,
    private readonly hosted: HostedGames,
  ) {}

  /** In the order of their making, which play does not shuffle between one page and the next. */
  async page({ damaged, game, before }: AdminGamesQuery): Promise<AdminGamePage> {
    if (game !== undefined) orProblem(this.hosted.find(game), HttpStatus.BAD_REQUEST);
    const rows = await this.store.manager.query<Row[]>(
      `${SELECT_GAMES}
       WHERE (NOT $1::boolean OR id IN (SELECT stream_id FROM fences))
         AND CASE WHEN $3::text IS NULL THEN $1 OR game <> ALL($4) ELSE game = $3 END
         AND ($2::uuid IS NULL OR (games.created_at, id) < ((SELECT created_at FROM games WHERE id = $2), $2))
       ORDER BY games.created_at DESC, id DESC LIMIT ${PAGE_LENGTH + 1}`,
      [damaged !== undefined, before ?? null, game ?? null, this.hosted.recorded],
    );
    const games = rows.slice(0, PAGE_LENGTH).map(gameOf);
    return { games, next: rows.length > PAGE_LENGTH ? (games.at(-1)?.id ?? null) : null };
  }

  async one(id: string): Promise<AdminGame> {
    const { stream } = await this.games.find(id);
    const [row] = await this.store.manager.query<[Row]>(`${SELECT_GAMES} WHERE id = $1`, [stream.id]);
    return gameOf(row);
  }
}

function gameOf(row: Row): AdminGame {
  return { ...row, playedAt: row.playedAt.toISOString() };
}
