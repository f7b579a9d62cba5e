import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CreateLeague implements MigrationInterface {
  readonly name = 'CreateLeague1798000000300';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE league_players (
        id uuid PRIMARY KEY,
        user_id uuid NOT NULL UNIQUE REFERENCES users
      );

      CREATE TABLE league_games (
        game_id uuid PRIMARY KEY REFERENCES games,
        exclusion text
      );

      CREATE TABLE league_entrants (
        game_id uuid NOT NULL REFERENCES league_games,
        side text NOT NULL,
        player_id uuid NOT NULL,
        has_left boolean NOT NULL DEFAULT false,
        has_undone boolean NOT NULL DEFAULT false,
        PRIMARY KEY (game_id, side)
      );

      CREATE TABLE league_standings (
        player_id uuid NOT NULL,
        game text NOT NULL,
        rating integer NOT NULL,
        games integer NOT NULL,
        wins integer NOT NULL,
        draws integer NOT NULL,
        win_rate integer,
        listed boolean NOT NULL,
        PRIMARY KEY (player_id, game)
      );
      CREATE INDEX league_by_rating ON league_standings (game, rating, games, player_id) WHERE listed;
      CREATE INDEX league_by_games ON league_standings (game, games, rating, player_id) WHERE listed;
      CREATE INDEX league_by_wins ON league_standings (game, wins, rating, player_id) WHERE listed;
      CREATE INDEX league_by_win_rate ON league_standings (game, win_rate, games, player_id)
        WHERE listed AND win_rate IS NOT NULL;

      CREATE TABLE league_ranks (
        game text NOT NULL,
        ordering text NOT NULL,
        score integer NOT NULL,
        players integer NOT NULL,
        ahead integer NOT NULL,
        PRIMARY KEY (game, ordering, score)
      );

      CREATE TABLE league_history (
        version integer NOT NULL,
        player_id uuid NOT NULL,
        game text NOT NULL,
        game_id uuid NOT NULL,
        side text NOT NULL,
        players integer NOT NULL,
        result text NOT NULL,
        change integer NOT NULL,
        rating integer NOT NULL,
        ended_at timestamptz NOT NULL,
        PRIMARY KEY (version, player_id)
      );
      CREATE INDEX league_history_by_player ON league_history (player_id, game, version);
      CREATE INDEX league_history_by_game ON league_history (game_id);

      CREATE TABLE league_retirees (
        player_id uuid PRIMARY KEY
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE league_retirees, league_history, league_ranks, league_standings,
        league_entrants, league_games, league_players`);
  }
}
