import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CreateFences implements MigrationInterface {
  readonly name = 'CreateFences1798000000100';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE fences (
        stream_id uuid PRIMARY KEY REFERENCES streams,
        damaged_at integer NOT NULL,
        sound_through integer NOT NULL,
        reason text NOT NULL
      )`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE fences');
  }
}
