import { z } from 'zod';

// Zod gathers every fault, and a large file can hold enough to overflow the stack. These stop at the first.

const KINDS: Readonly<Partial<Record<string, string>>> = {
  string: 'text in quotes',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list in [ ]',
  object: 'an object in { }',
  record: 'an object in { }',
};

/** For `safeParse`: says in plain words that a field is missing, or is of the wrong kind. */
export const PLAINLY: z.core.ParseContext<z.core.$ZodIssue> = {
  error(issue) {
    if (issue.input === undefined) return 'it is missing';
    const kind = issue.code === 'invalid_type' ? KINDS[issue.expected] : undefined;
    return kind && `it must be ${kind}`;
  },
};

/** @param list checks the list as a whole, before any item is read. */
export function listOf<Item>(
  item: z.ZodType<Item>,
  list: z.ZodType<unknown[]> = z.array(z.unknown()),
): z.ZodType<Item[]> {
  return list.transform((items, context) =>
    readEach(item, items.entries(), context).map(([, value]) => value),
  );
}

/** An object whose fields may have any names. */
export function tableOf<Item>(item: z.ZodType<Item>): z.ZodType<Record<string, Item>> {
  return z
    .record(z.string(), z.unknown())
    .transform((table, context) => Object.fromEntries(readEach(item, Object.entries(table), context)));
}

function readEach<Key extends PropertyKey, Item>(
  item: z.ZodType<Item>,
  entries: Iterable<[Key, unknown]>,
  context: z.RefinementCtx,
): [Key, Item][] {
  const items: [Key, Item][] = [];
  for (const [key, json] of entries) {
    const read = item.safeParse(json, PLAINLY);
    if (!read.success) {
      const [fault] = read.error.issues;
      context.addIssue({ code: 'custom', path: [key, ...(fault?.path ?? [])], message: fault?.message });
      break;
    }
    items.push([key, read.data]);
  }
  return items;
}
