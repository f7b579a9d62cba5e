import type { LogEntry } from '@annales/engine';

export interface StreamEntries {
  readonly streamId: string;
  readonly entries: readonly LogEntry[];
}

export const INSERT_EVENTS = `
  INSERT INTO events (stream_id, version, type, data, schema, cause, hash)
  SELECT stream_id, version, type, data::json, schema, nullif(cause, '-')::json, hash
  FROM unnest(
    string_to_array($1, ' ')::uuid[], string_to_array($2, ' ')::integer[], $3::text[], string_to_array($4, E'\\n'),
    string_to_array($5, ' ')::integer[], string_to_array($6, E'\\n'), string_to_array($7, ' ')
  ) AS entry (stream_id, version, type, data, schema, cause, hash)`;

/**
 * The seven parameters of `INSERT_EVENTS`. JSON goes as lines, since it never holds a line break, and an array
 * would have each of its quotes escaped here and read back there.
 */
export function columnsOf(runs: readonly StreamEntries[]): unknown[] {
  const entries = runs.flatMap((run) => run.entries);
  return [
    runs.flatMap((run) => run.entries.map(() => run.streamId)).join(' '),
    entries.map(({ version }) => version).join(' '),
    entries.map(({ type }) => type),
    entries.map(({ data }) => JSON.stringify(data)).join('\n'),
    entries.map(({ schema }) => schema).join(' '),
    entries.map(({ cause }) => (cause ? JSON.stringify(cause) : '-')).join('\n'),
    entries.map(({ hash }) => hash).join(' '),
  ];
}
