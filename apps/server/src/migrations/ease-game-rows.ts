import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Every command rewrites its game's row. With no index on what changes, and room on the page, no index is touched. */
export class EaseGameRows implements MigrationInterface {
  readonly name = 'EaseGameRows1798000000400';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP INDEX games_in_the_lobby;
      CREATE INDEX games_in_the_lobby ON games (id) WHERE public AND outcome IS NULL;
      ALTER TABLE games SET (fillfactor = 70);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE games RESET (fillfactor);
      DROP INDEX games_in_the_lobby;
      CREATE INDEX games_in_the_lobby ON games (played_at) WHERE public AND outcome IS NULL;
    `);
  }
}
