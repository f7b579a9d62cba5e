import { z } from 'zod';
import type { LogEntry } from '../log/entry';
import { LOG_FORMAT, LOG_FORMAT_VERSION, type LogHeader } from '../log/lines';
import { listOf, PLAINLY } from '../text/shapes';
import { fromTheFuture, LogFault, unreadable } from './fault';

const count = z.int().min(1);
const digest = z.string().regex(/^[0-9a-f]{64}$/, 'expected 64 hexadecimal digits');
const object = z.custom<object>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
  'expected an object',
);

const signature = z.object({ format: z.literal(LOG_FORMAT), formatVersion: count });

const header = z.object({
  format: z.literal(LOG_FORMAT),
  formatVersion: z.literal(LOG_FORMAT_VERSION),
  game: z.string(),
  options: object,
  lastVersion: count,
  lastHash: digest,
});

const cause = z.strictObject({
  actor: z.string(),
  command: z.strictObject({ type: z.string(), data: object }),
  rulesVersion: count,
  events: count,
  key: digest.optional(),
  promise: digest.optional(),
});

const entry = z.strictObject({
  version: count,
  type: z.string().regex(/^[A-Za-z]{1,60}$/, 'expected a name'),
  data: object,
  schema: count,
  cause: cause.optional(),
  hash: digest,
});

const startData = z.object({
  game: z.string(),
  sides: listOf(z.string()),
  options: z.record(z.string(), z.unknown()),
});

function parseLine(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}

function shaped<Shape>(schema: z.ZodType<Shape>, json: unknown, what: string): Shape {
  const read = schema.safeParse(json, PLAINLY);
  if (read.success) return read.data;
  const [issue] = read.error.issues;
  const field = issue?.path.length ? `its "${issue.path.join('.')}": ` : '';
  throw new LogFault(`${what} is malformed (${field}${issue?.message.slice(0, 200) ?? ''}).`);
}

export function readHeader(text: string): LogHeader {
  const json = parseLine(text);
  const signed = signature.safeParse(json);
  if (!signed.success)
    throw unreadable(
      `This is not an Annales log: it must open with {"format":"${LOG_FORMAT}",…} on one line.`,
    );
  if (signed.data.formatVersion > LOG_FORMAT_VERSION)
    throw fromTheFuture(`This log (format ${signed.data.formatVersion})`);
  return shaped(header, json, 'The header');
}

export function readEntry(text: string): LogEntry {
  const json = parseLine(text);
  if (json === undefined) throw new LogFault('This line is not whole JSON: the file was cut or edited here.');
  return shaped(entry, json, 'This event');
}

export function readStart(data: object): z.infer<typeof startData> {
  return shaped(startData, data, 'The command that starts the game');
}
