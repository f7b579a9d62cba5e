import { BUILT_IN_MINDS, type Fighter, isBuiltIn, SOLDIER_LIMITS, tellFault } from '@annales/arena';
import { decodeText } from '@annales/engine/text';
import type { ArenaWorkers } from '@annales/workers/arena';
import { existsSync } from 'node:fs';
import { readBytes } from '../files/read-bytes';
import { UsageError } from '../usage-error';

/** A built-in class by its name, or a soldier file that has passed its check. */
export async function readFighter(choice: string, workers: ArenaWorkers): Promise<Fighter> {
  const name = choice.trim().toLowerCase();
  if (isBuiltIn(name)) return name;
  if (/^\w*$/.test(choice) && !existsSync(choice)) {
    throw new UsageError(
      `"${choice}" is no file, and no built-in class. Those are: ${BUILT_IN_MINDS.join(', ')}.`,
    );
  }
  const source = decodeText(
    await readBytes(choice, SOLDIER_LIMITS.fileBytes, `${SOLDIER_LIMITS.sourceBytes / 1024} KB`),
  );
  const check = await workers.check(source);
  if (!check.ok) throw new UsageError(`${choice}: ${check.faults.map(tellFault).join(' ')}`);
  return { source };
}
