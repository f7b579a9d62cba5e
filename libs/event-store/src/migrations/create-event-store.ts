import type { MigrationInterface, QueryRunner } from 'typeorm';

export class CreateEventStore implements MigrationInterface {
  readonly name = 'CreateEventStore1798000000000';

  // Events are json and not jsonb, which would reorder their keys, and with them the keys of a state.
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE streams (
        id uuid PRIMARY KEY,
        game text NOT NULL,
        secret text NOT NULL
      );

      CREATE TABLE events (
        stream_id uuid NOT NULL REFERENCES streams,
        version integer NOT NULL CHECK (version > 0),
        type text NOT NULL,
        data json NOT NULL,
        schema integer NOT NULL,
        cause json,
        hash text NOT NULL,
        recorded_at timestamptz NOT NULL DEFAULT now(),
        PRIMARY KEY (stream_id, version)
      );

      CREATE FUNCTION refuse_to_change_events() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN
        RAISE EXCEPTION 'Events are append-only: % is refused.', TG_OP USING ERRCODE = 'restrict_violation';
      END $$;

      CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON events
        FOR EACH STATEMENT EXECUTE FUNCTION refuse_to_change_events();
      ALTER TABLE events ENABLE ALWAYS TRIGGER append_only;

      CREATE TABLE commands (
        stream_id uuid NOT NULL REFERENCES streams,
        id uuid NOT NULL,
        digest text NOT NULL,
        reply json NOT NULL,
        PRIMARY KEY (stream_id, id)
      );

      CREATE TABLE snapshots (
        stream_id uuid NOT NULL REFERENCES streams,
        version integer NOT NULL,
        state_version integer NOT NULL,
        position text NOT NULL,
        checksum text NOT NULL,
        PRIMARY KEY (stream_id, version)
      );

      CREATE TABLE projection_checkpoints (
        stream_id uuid NOT NULL REFERENCES streams,
        projection text NOT NULL,
        version integer NOT NULL,
        PRIMARY KEY (stream_id, projection)
      );
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE projection_checkpoints, snapshots, commands, events, streams;
      DROP FUNCTION refuse_to_change_events;
    `);
  }
}
