import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CreateMatchmaking implements MigrationInterface {
  readonly name = 'CreateMatchmaking1798000000301';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE games ADD COLUMN gathering_since timestamptz;
      UPDATE games SET gathering_since = created_at
        WHERE kind = 'room' AND NOT under_way AND id IN (SELECT game_id FROM seats WHERE user_id IS NOT NULL);
      CREATE INDEX games_that_gather ON games (id) WHERE kind = 'room' AND NOT under_way;

      CREATE TABLE room_moves (
        user_id uuid NOT NULL REFERENCES users,
        from_id uuid NOT NULL REFERENCES games,
        to_id uuid NOT NULL REFERENCES games,
        PRIMARY KEY (user_id, from_id)
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE room_moves;
      DROP INDEX games_that_gather;
      ALTER TABLE games DROP COLUMN gathering_since`);
  }
}
