import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CreateAdmin implements MigrationInterface {
  readonly name = 'CreateAdmin1798000000101';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE admin_secret (
        only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
        hash text NOT NULL
      );
      CREATE INDEX events_by_time ON events (recorded_at, stream_id, version);
      CREATE INDEX games_by_age ON games (created_at, id);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP INDEX games_by_age, events_by_time; DROP TABLE admin_secret');
  }
}
