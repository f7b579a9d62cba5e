import { type Damage, damageOf, EventStore } from '@annales/event-store';
import { HttpStatus, Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import type { EntityManager } from 'typeorm';
import type { User } from '../accounts/tokens';
import { ProblemError } from '../problems/problem';
import { HostedGames } from './hosted-games';
import type { Progress } from './progress';
import { audienceOf, type Occupant, type SeatedGame } from './seated-game';

export interface StoredGame extends SeatedGame {
  readonly seats: readonly (Occupant & { readonly userName: string | null })[];
  readonly invitation: string;
  readonly progress: Progress;
  readonly playedAt: Date;
  readonly damage: Damage | null;
}

type Row = Omit<StoredGame, 'stream'> & { id: string; game: string; secret: string };

const MOST_LISTED = 100;

/** A query for the games that user $1 may see. */
export const IDS_OF_A_USERS_GAMES = `
  SELECT game_id FROM seats WHERE user_id = $1 UNION SELECT id FROM games WHERE host_id = $1`;

const SELECT_GAMES = `
  SELECT id, game, secret, host_id AS "hostId", invitation, options, played_at AS "playedAt",
    ${damageOf('games.id')} AS damage,
    json_build_object(
      'version', version, 'phase', phase, 'turn', turn, 'waitingOn', waiting_on, 'outcome', outcome
    ) AS progress,
    (SELECT json_agg(json_build_object(
        'side', side, 'userId', user_id, 'computer', computer,
        'userName', (SELECT name FROM users WHERE users.id = user_id)
      ) ORDER BY place) FROM seats WHERE game_id = games.id) AS seats
  FROM games JOIN streams USING (id)`;

/** Finds games, and decides who may see them. */
@Injectable()
export class Games {
  constructor(
    private readonly store: EventStore,
    private readonly hosted: HostedGames,
  ) {}

  async find(id: string, manager: EntityManager = this.store.manager): Promise<StoredGame> {
    const [row] = isUUID(id, 'loose')
      ? await manager.query<Row[]>(`${SELECT_GAMES} WHERE id = $1`, [id])
      : [];
    if (!row)
      throw new ProblemError(HttpStatus.NOT_FOUND, 'game-not-found', 'There is no game with this id.');
    return this.gameOf(row);
  }

  async seenBy(user: User, id: string): Promise<StoredGame> {
    const game = await this.find(id);
    if (audienceOf(game).has(user.id)) return game;
    const detail = 'This game is private, and you have no seat in it.';
    throw new ProblemError(HttpStatus.FORBIDDEN, 'not-your-game', detail);
  }

  async latestOf(user: User): Promise<StoredGame[]> {
    const rows = await this.store.manager.query<Row[]>(
      `${SELECT_GAMES}
       WHERE id IN (${IDS_OF_A_USERS_GAMES})
       ORDER BY played_at DESC LIMIT ${MOST_LISTED}`,
      [user.id],
    );
    return rows.map((row) => this.gameOf(row));
  }

  private gameOf({ id, game, secret, ...rest }: Row): StoredGame {
    return {
      ...rest,
      stream: { id, rules: this.hosted.named(game).rules, secret, reached: rest.progress.version },
    };
  }
}
