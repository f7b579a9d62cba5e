import type { Change } from '@annales/client';
import diff from 'microdiff';

type Json = Record<string, unknown>;

export function changesBetween(before: unknown, after: unknown): Change[] {
  const [older, newer] = aligned(before ?? {}, after) as [Json, Json];
  return diff(older, newer, { cyclesFix: false }).map((difference) => ({
    path: difference.path.map(String),
    ...('oldValue' in difference && { before: difference.oldValue as unknown }),
    ...('value' in difference && { after: difference.value as unknown }),
  }));
}

/**
 * Files the items of two lists under their ids, where they have them. By position, one unit leaving an
 * army would seem to change all those behind it.
 */
function aligned(before: unknown, after: unknown): [unknown, unknown] {
  if (before === after || !isContainer(before) || !isContainer(after)) return [before, after];
  const [olderById, newerById] = [byId(before), byId(after)];
  const [older, newer] = olderById && newerById ? [olderById, newerById] : [{ ...before }, { ...after }];
  for (const key of Object.keys(older).filter((each) => Object.hasOwn(newer, each))) {
    [older[key], newer[key]] = aligned(older[key], newer[key]);
  }
  return [older, newer];
}

function isContainer(value: unknown): value is Json {
  return typeof value === 'object' && value !== null;
}

function byId(list: unknown): Json | undefined {
  if (!Array.isArray(list)) return undefined;
  const named = list.filter(isContainer).filter(({ id }) => typeof id === 'string');
  const filed: Json = Object.fromEntries(named.map((item) => [String(item.id), item]));
  return Object.keys(filed).length === list.length ? filed : undefined;
}
