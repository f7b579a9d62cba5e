import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CreateGames implements MigrationInterface {
  readonly name = 'CreateGames1798000000001';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE users (
        id uuid PRIMARY KEY,
        name text NOT NULL,
        username text,
        username_key text UNIQUE,
        password_hash text,
        departed boolean NOT NULL DEFAULT false,
        created_at timestamptz NOT NULL DEFAULT now()
      );

      CREATE TABLE tokens (
        id uuid PRIMARY KEY,
        hash text NOT NULL UNIQUE,
        user_id uuid NOT NULL REFERENCES users,
        kind text NOT NULL,
        name text,
        expires_at timestamptz NOT NULL,
        created_at timestamptz NOT NULL DEFAULT now()
      );
      CREATE INDEX tokens_by_user ON tokens (user_id);

      CREATE TABLE games (
        id uuid PRIMARY KEY REFERENCES streams,
        host_id uuid NOT NULL REFERENCES users,
        invitation text NOT NULL,
        options json NOT NULL,
        name text,
        public boolean NOT NULL,
        spectators boolean NOT NULL,
        turn_seconds integer,
        revision integer NOT NULL DEFAULT 0,
        under_way boolean NOT NULL DEFAULT false,
        kind text NOT NULL,
        origin_id uuid REFERENCES games,
        origin_version integer,
        origin_turn integer,
        version integer NOT NULL,
        phase text NOT NULL,
        turn integer NOT NULL,
        waiting_on text[] NOT NULL,
        outcome json,
        computer_to_play boolean NOT NULL DEFAULT false,
        deadline timestamptz,
        clock_started_at timestamptz,
        missed text[] NOT NULL DEFAULT '{}',
        idle_deadlines integer NOT NULL DEFAULT 0,
        played_at timestamptz NOT NULL,
        created_at timestamptz NOT NULL DEFAULT now()
      );
      CREATE INDEX games_by_host ON games (host_id);
      CREATE INDEX games_by_origin ON games (origin_id);
      CREATE INDEX games_for_computers ON games (id) WHERE computer_to_play;
      CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
      CREATE INDEX games_in_the_lobby ON games (played_at) WHERE public AND outcome IS NULL;

      CREATE TABLE seats (
        game_id uuid NOT NULL REFERENCES games,
        place integer NOT NULL,
        side text NOT NULL,
        user_id uuid REFERENCES users,
        computer text,
        PRIMARY KEY (game_id, place),
        UNIQUE (game_id, side),
        CHECK (user_id IS NULL OR computer IS NULL)
      );
      CREATE INDEX seats_by_user ON seats (user_id);

      CREATE TABLE saves (
        id uuid PRIMARY KEY,
        game_id uuid NOT NULL REFERENCES games,
        version integer NOT NULL,
        turn integer NOT NULL,
        name text NOT NULL,
        automatic boolean NOT NULL,
        saved_at timestamptz NOT NULL
      );
      CREATE INDEX saves_by_game ON saves (game_id);

      CREATE TABLE reasons (
        game_id uuid NOT NULL REFERENCES games,
        version integer NOT NULL,
        side text NOT NULL,
        reason text NOT NULL,
        PRIMARY KEY (game_id, version)
      );

      CREATE TABLE turn_figures (
        stream_id uuid NOT NULL,
        version integer NOT NULL,
        turn integer NOT NULL,
        sides json NOT NULL,
        PRIMARY KEY (stream_id, version)
      );

      CREATE TABLE idempotency_keys (
        hash text PRIMARY KEY,
        digest text NOT NULL,
        sealed_reply text NOT NULL,
        created_at timestamptz NOT NULL DEFAULT now()
      );
      CREATE INDEX idempotency_keys_by_age ON idempotency_keys (created_at);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(
      'DROP TABLE idempotency_keys, turn_figures, reasons, saves, seats, games, tokens, users',
    );
  }
}
