import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CreateOnlinePlay implements MigrationInterface {
  readonly name = 'CreateOnlinePlay1798000000010';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE spectators (
        game_id uuid NOT NULL REFERENCES games,
        user_id uuid NOT NULL REFERENCES users,
        PRIMARY KEY (game_id, user_id)
      );

      CREATE TABLE chat_messages (
        game_id uuid NOT NULL REFERENCES games,
        pair uuid[] NOT NULL,
        number integer NOT NULL,
        id uuid NOT NULL,
        author_id uuid NOT NULL REFERENCES users,
        side text,
        text text,
        sent_at timestamptz NOT NULL,
        PRIMARY KEY (game_id, pair, number),
        UNIQUE (author_id, id)
      );

      CREATE TABLE chat_reads (
        game_id uuid NOT NULL REFERENCES games,
        user_id uuid NOT NULL REFERENCES users,
        pair uuid[] NOT NULL,
        through integer NOT NULL,
        PRIMARY KEY (game_id, user_id, pair)
      );

      CREATE TABLE mutes (
        muted_id uuid NOT NULL REFERENCES users,
        user_id uuid NOT NULL REFERENCES users,
        PRIMARY KEY (muted_id, user_id)
      );

      CREATE TABLE heartbeat (
        only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
        beat_at timestamptz NOT NULL
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE heartbeat, mutes, chat_reads, chat_messages, spectators');
  }
}
