import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CreateTournaments implements MigrationInterface {
  readonly name = 'CreateTournaments1798000000320';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE tournaments (
        id uuid PRIMARY KEY,
        organiser_id uuid NOT NULL REFERENCES users,
        name text NOT NULL,
        game text NOT NULL,
        options json NOT NULL,
        seats integer NOT NULL,
        size integer NOT NULL,
        turn_seconds integer NOT NULL,
        turn_limit integer NOT NULL,
        stage text NOT NULL DEFAULT 'sign-up',
        created_at timestamptz NOT NULL DEFAULT now()
      );
      CREATE INDEX tournaments_by_stage ON tournaments (stage, created_at);
      CREATE INDEX tournaments_by_organiser ON tournaments (organiser_id);

      CREATE TABLE tournament_entrants (
        tournament_id uuid NOT NULL REFERENCES tournaments ON DELETE CASCADE,
        user_id uuid NOT NULL REFERENCES users,
        entered_at timestamptz NOT NULL DEFAULT clock_timestamp(),
        seed integer,
        rating integer,
        PRIMARY KEY (tournament_id, user_id)
      );
      CREATE INDEX tournament_entrants_by_user ON tournament_entrants (user_id);

      CREATE TABLE tournament_boards (
        tournament_id uuid NOT NULL REFERENCES tournaments,
        round integer NOT NULL,
        number integer NOT NULL,
        seeds integer[] NOT NULL,
        game_id uuid REFERENCES games,
        winner integer,
        verdict text,
        PRIMARY KEY (tournament_id, round, number)
      );

      ALTER TABLE games ADD COLUMN tournament_id uuid REFERENCES tournaments;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE games DROP COLUMN tournament_id;
      DROP TABLE tournament_boards, tournament_entrants, tournaments;
    `);
  }
}
