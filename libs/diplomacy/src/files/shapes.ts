import { type Checked, pass, refuse } from '@annales/engine';
import { listOf, PLAINLY, tableOf } from '@annales/engine/text';
import { z } from 'zod';
import { respelt } from './respelt';

export const LISTS = tableOf(listOf(z.string()).nullable());
export const RETREATS = tableOf(tableOf(listOf(z.string())));
export const WRITTEN_POSITION = respelt(
  z.strictObject({
    phase: z.string(),
    units: LISTS,
    centers: LISTS,
    retreats: RETREATS.optional(),
  }),
);

/** The JSON in its shape, or a refusal that gives the path of the first field that is wrong. */
export function shaped<Shape>(schema: z.ZodType<Shape>, json: unknown): Checked<Shape> {
  const read = schema.safeParse(json, PLAINLY);
  if (read.success) return pass(read.data);
  const [issue] = read.error.issues;
  const path = z.core.toDotPath(issue?.path ?? []);
  return refuse('malformed', `${path || 'The file'}: ${issue?.message ?? ''}.`);
}

/** Says where a refusal arose. */
export function within<Value>(place: string, checked: Checked<Value>): Checked<Value> {
  return checked.ok ? checked : refuse(checked.code, `${place}: ${checked.detail}`);
}
