import { type Damage, damageOf, EventStore, runPrepared, type Stream } from '@annales/event-store';
import { HttpStatus, Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import type { EntityManager } from 'typeorm';
import type { User } from '../accounts/tokens';
import { ProblemError } from '../problems/problem';
import { audienceAmong } from './audience';
import { HostedGames } from './hosted-games';
import type { Progress } from './progress';
import { membersOf, type Occupant, type SeatedGame } from './seated-game';
import { TableMoved } from './standing';

export interface StoredSeat extends Occupant {
  readonly userName: string | null;
  /** Its player has deleted their account. */
  readonly departed: boolean | null;
}

export interface StoredGame extends SeatedGame {
  readonly seats: readonly StoredSeat[];
  readonly hostName: string;
  /** It gathers strangers, and has not started. Its host has no say over them, and sides are dealt at the start. */
  readonly isWaitingRoom: boolean;
  readonly invitation: string;
  readonly progress: Progress;
  readonly playedAt: Date;
  readonly deadline: Date | null;
  /** The sides that have given no order since a deadline that they missed. */
  readonly missed: readonly string[];
  readonly damage: Damage | null;
}

type Row = Omit<StoredGame, 'stream'> & { id: string; game: string; secret: string };

const MOST_LISTED = 100;

/** A query for the games of which user $1 is a member. */
export const IDS_OF_A_USERS_GAMES = `
  SELECT game_id FROM seats WHERE user_id = $1 UNION SELECT id FROM games WHERE host_id = $1`;

const WAITS_ON_THE_USER = `
  EXISTS (SELECT FROM seats WHERE game_id = games.id AND user_id = $1 AND side = ANY(waiting_on))`;

const HAS_AN_OPEN_SEAT = `
  EXISTS (SELECT FROM seats WHERE game_id = games.id AND user_id IS NULL AND computer IS NULL)`;

const SELECT_GAMES = `
  SELECT id, game, secret, host_id AS "hostId", invitation, options, played_at AS "playedAt",
    under_way AS "underWay", kind = 'room' AND NOT under_way AS "isWaitingRoom",
    tournament_id AS "tournamentId", revision, deadline, missed, ${damageOf('games.id')} AS damage,
    (SELECT name FROM users WHERE users.id = host_id) AS "hostName",
    json_build_object(
      'name', name, 'public', public, 'spectators', spectators, 'turnSeconds', turn_seconds
    ) AS settings,
    json_build_object(
      'version', version, 'phase', phase, 'turn', turn, 'waitingOn', waiting_on, 'outcome', outcome
    ) AS progress,
    (SELECT json_agg(json_build_object(
        'side', side, 'userId', user_id, 'computer', computer, 'userName', users.name, 'departed', departed
      ) ORDER BY place)
      FROM seats LEFT JOIN users ON users.id = user_id WHERE game_id = games.id) AS seats
  FROM games JOIN streams USING (id)`;

/** Finds games, and decides who may see them. */
@Injectable()
export class Games {
  constructor(
    private readonly store: EventStore,
    private readonly hosted: HostedGames,
  ) {}

  async find(id: string, manager: EntityManager = this.store.manager): Promise<StoredGame> {
    const [game] = isUUID(id, 'loose') ? await this.select('WHERE id = $1', [id], manager) : [];
    if (game) return game;
    throw new ProblemError(HttpStatus.NOT_FOUND, 'game-not-found', 'There is no game with this id.');
  }

  /** For a member or a spectator. */
  async seenBy(user: User, id: string): Promise<StoredGame> {
    const game = await this.find(id);
    if ((await audienceAmong(this.store.manager, game, [user.id])).has(user.id)) return game;
    const detail = game.settings.public
      ? 'You have no seat in this game, and its host allows no spectators.'
      : 'This game is private, and you have no seat in it.';
    throw new ProblemError(HttpStatus.FORBIDDEN, 'not-your-game', detail);
  }

  /**
   * Resolves to the game's stream, with the version that it has reached by now.
   * @throws TableMoved if its seats or settings have changed since it was read.
   */
  async confirm({ stream, revision }: SeatedGame): Promise<Stream> {
    const [row] = await this.store.manager.query<{ reached: number }[]>(
      'SELECT version AS reached FROM games WHERE id = $1 AND revision = $2',
      [stream.id, revision],
    );
    if (!row) throw new TableMoved();
    return { ...stream, ...row };
  }

  /** For a member alone. */
  async playedBy(user: User, id: string): Promise<StoredGame> {
    const game = await this.seenBy(user, id);
    if (membersOf(game).has(user.id)) return game;
    throw new ProblemError(HttpStatus.FORBIDDEN, 'only-watching', 'A spectator cannot do this.');
  }

  /** Those that wait on the user come first, the most pressing at the top. */
  listFor(user: User): Promise<StoredGame[]> {
    return this.select(
      `WHERE id IN (${IDS_OF_A_USERS_GAMES}) AND (game <> ALL($2) OR kind = 'import')
       ORDER BY ${WAITS_ON_THE_USER} DESC, CASE WHEN ${WAITS_ON_THE_USER} THEN deadline END, played_at DESC
       LIMIT ${MOST_LISTED}`,
      [user.id, this.hosted.recorded],
    );
  }

  /** Those of some games of which a user is a member. */
  async idsPlayedBy(userId: string, among: readonly string[]): Promise<string[]> {
    const rows = await this.store.manager.query<{ id: string }[]>(
      `SELECT id FROM games WHERE id IN (${IDS_OF_A_USERS_GAMES}) AND id = ANY($2)`,
      [userId, among],
    );
    return rows.map(({ id }) => id);
  }

  /** The unfinished public games that a stranger could join or watch, those with an open seat first. No empty waiting room. */
  listPublic(): Promise<StoredGame[]> {
    return this.select(
      `WHERE public AND outcome IS NULL AND (spectators OR ${HAS_AN_OPEN_SEAT})
         AND (kind <> 'room' OR gathering_since IS NOT NULL OR under_way)
         AND game <> ALL($1) AND id NOT IN (SELECT stream_id FROM fences)
       ORDER BY ${HAS_AN_OPEN_SEAT} DESC, played_at DESC LIMIT ${MOST_LISTED}`,
      [this.hosted.recorded],
    );
  }

  private async select(
    clauses: string,
    parameters: unknown[],
    manager = this.store.manager,
  ): Promise<StoredGame[]> {
    const rows = await runPrepared<Row>(manager, `${SELECT_GAMES} ${clauses}`, parameters);
    return rows.map(({ id, game, secret, ...rest }) => ({
      ...rest,
      stream: { id, rules: this.hosted.named(game).rules, secret, reached: rest.progress.version },
    }));
  }
}
