import type { MigrationInterface, QueryRunner } from 'typeorm';

/** In the shape that rate-limiter-flexible reads. It is unlogged, so a count waits for no disk, and is in no backup. */
export class CreateRateLimits implements MigrationInterface {
  readonly name = 'CreateRateLimits1798000000410';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE UNLOGGED TABLE rate_limits (
        key varchar(255) PRIMARY KEY,
        points integer NOT NULL DEFAULT 0,
        expire bigint
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE rate_limits');
  }
}
