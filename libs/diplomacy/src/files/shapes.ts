import { type Checked, pass, refuse } from '@annales/engine';
import { z } from 'zod';

export const LISTS = z.record(z.string(), z.array(z.string()).nullable());
export const RETREATS = z.record(z.string(), z.record(z.string(), z.array(z.string())));
export const WRITTEN_POSITION = z.strictObject({
  phase: z.string(),
  units: LISTS,
  centers: LISTS,
  retreats: RETREATS.optional(),
});

/** The JSON in its shape, or a refusal that gives the path of the first field that is wrong. */
export function shaped<Shape>(schema: z.ZodType<Shape>, json: unknown): Checked<Shape> {
  const read = schema.safeParse(json);
  if (read.success) return pass(read.data);
  const [issue] = read.error.issues;
  const path = z.core.toDotPath(issue?.path ?? []);
  return refuse('malformed', `${path || 'The file'}: ${issue?.message ?? ''}.`);
}

/** Says where a refusal arose. */
export function within<Value>(place: string, checked: Checked<Value>): Checked<Value> {
  return checked.ok ? checked : refuse(checked.code, `${place}: ${checked.detail}`);
}
