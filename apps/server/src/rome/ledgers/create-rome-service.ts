import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CreateRomeService implements MigrationInterface {
  readonly name = 'CreateRomeService1798000000190';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE rome_service (
        stream_id uuid NOT NULL,
        unit text NOT NULL,
        version integer NOT NULL,
        turn integer NOT NULL,
        occasion text NOT NULL,
        province text NOT NULL,
        battle integer,
        soldiers json NOT NULL,
        PRIMARY KEY (stream_id, unit, version)
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE rome_service');
  }
}
