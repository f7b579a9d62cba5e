import { listOf } from '@annales/engine/text';
import { z } from 'zod';

// A backup is gzipped JSON Lines: a header; for each table, a heading and then its rows; the sequences; a trailer.
// Every later version must read every backup, so this shape may only ever be added to.

export const BACKUP_FORMAT = 'annales-backup';
export const BACKUP_FORMAT_VERSION = 1;

/** The backup cannot be made or restored. The message is one line that says why. */
export class BackupFault extends Error {}

/** The fault lies in the file. */
export class BadBackup extends BackupFault {}

export const SIGNATURE = z.object({ format: z.literal(BACKUP_FORMAT), formatVersion: z.int().min(1) });

export const HEADER = SIGNATURE.extend({
  createdAt: z.string(),
  migrations: listOf(z.string(), z.array(z.unknown()).min(1)),
});

const TABLE = z.object({ table: z.string(), columns: listOf(z.string()) });
/** Each value is in PostgreSQL's own text form, which loses nothing. */
const ROW = z.array(z.string().nullable());
const SEQUENCE = z.object({ sequence: z.string(), value: z.string(), called: z.boolean() });
/** The SHA-256 of all the lines before it, each ended by a line feed. */
const TRAILER = z.object({ sha256: z.string() });

export const LINE = z.union([ROW, TABLE, SEQUENCE, TRAILER]);

export type Header = z.infer<typeof HEADER>;
export type TableHeading = z.infer<typeof TABLE>;
export type Row = z.infer<typeof ROW>;
export type Sequence = z.infer<typeof SEQUENCE>;
export type Content = TableHeading | Row | Sequence;

export interface BackupSummary {
  readonly createdAt: string;
  /** By table. */
  readonly rows: Readonly<Record<string, number>>;
}

/** Makes the text of a value the same whatever the server's own settings. */
export const TEXT_SETTINGS = `
  SET LOCAL timezone = 'UTC'; SET LOCAL datestyle = 'ISO, YMD'; SET LOCAL intervalstyle = 'postgres';
  SET LOCAL extra_float_digits = 3; SET LOCAL bytea_output = 'hex'`;
