import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CreateRomeLedgers implements MigrationInterface {
  readonly name = 'CreateRomeLedgers1798000000002';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE rome_provinces (
        stream_id uuid NOT NULL,
        id text NOT NULL,
        place integer NOT NULL,
        owner text NOT NULL,
        wealth integer NOT NULL,
        tax text NOT NULL,
        units json NOT NULL,
        training json NOT NULL,
        PRIMARY KEY (stream_id, id)
      );

      CREATE TABLE rome_treasuries (
        stream_id uuid NOT NULL,
        faction text NOT NULL,
        place integer NOT NULL,
        gold bigint NOT NULL,
        income integer NOT NULL,
        PRIMARY KEY (stream_id, faction)
      );

      CREATE TABLE rome_treasury_history (
        stream_id uuid NOT NULL,
        version integer NOT NULL,
        turn integer NOT NULL,
        faction text NOT NULL,
        gold bigint NOT NULL,
        income integer NOT NULL,
        PRIMARY KEY (stream_id, version)
      );

      CREATE TABLE rome_battles (
        stream_id uuid NOT NULL,
        battle integer NOT NULL,
        province text NOT NULL,
        from_province text NOT NULL,
        turn integer NOT NULL,
        attacker text NOT NULL,
        defender text NOT NULL,
        result text NOT NULL,
        attacker_losses integer NOT NULL,
        defender_losses integer NOT NULL,
        first_version integer NOT NULL,
        last_version integer NOT NULL,
        PRIMARY KEY (stream_id, battle)
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE rome_battles, rome_treasury_history, rome_treasuries, rome_provinces');
  }
}
