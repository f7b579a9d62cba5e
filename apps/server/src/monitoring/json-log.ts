import type { LoggerService } from '@nestjs/common';
import { destination, type Level, pino, stdTimeFunctions } from 'pino';
import type { Settings } from '../settings';

const STANDARD_ERROR = 2;

/** One JSON object a line. Log with `Logger.warn('A sentence.', {fields})`. */
export function jsonLog({ logLevel = 'warn', role = 'all' }: Settings, node: string): LoggerService {
  const log = pino(
    {
      level: logLevel,
      base: { node, role },
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    },
    destination({ dest: STANDARD_ERROR, sync: true }),
  );
  const at =
    (level: Level) =>
    (message: unknown, fields?: unknown): void =>
      log[level](fieldsIn(fields), '%s', message instanceof Error ? message.message : String(message));
  return { error: at('error'), warn: at('warn'), log: at('info'), debug: at('debug') };
}

/** Nest's own lines bring a stack or an error. Of an error only the stack is kept: a query's parameters can be secrets. */
function fieldsIn(fields: unknown): object {
  if (fields instanceof Error) return { stack: fields.stack };
  return typeof fields === 'object' ? { ...fields } : { stack: fields };
}
