import type { MigrationInterface, QueryRunner } from 'typeorm';

/** An excerpt points at its message and copies no text, so it is erased with it, and follows it to an account. */
export class CreateSpyReports implements MigrationInterface {
  readonly name = 'CreateSpyReports1798000000310';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE spy_reports (
        game_id uuid NOT NULL REFERENCES games,
        side text NOT NULL,
        year integer NOT NULL,
        reader_id uuid NOT NULL REFERENCES users,
        PRIMARY KEY (game_id, side, year)
      );
      CREATE INDEX ON spy_reports (reader_id);

      CREATE TABLE spy_excerpts (
        game_id uuid NOT NULL,
        side text NOT NULL,
        year integer NOT NULL,
        author_id uuid NOT NULL,
        message_id uuid NOT NULL,
        author_side text NOT NULL,
        length integer NOT NULL,
        PRIMARY KEY (game_id, side, year, author_id, message_id),
        FOREIGN KEY (game_id, side, year) REFERENCES spy_reports ON DELETE CASCADE,
        FOREIGN KEY (author_id, message_id) REFERENCES chat_messages (author_id, id) ON UPDATE CASCADE
      );
      CREATE INDEX ON spy_excerpts (author_id, message_id);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE spy_excerpts, spy_reports');
  }
}
