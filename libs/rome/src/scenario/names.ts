import { closest } from 'fastest-levenshtein';
import { z } from 'zod';

const LONGEST_QUOTE = 60;

/** Letter case, spaces, hyphens and underscores make no difference to a name. */
function fold(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '');
}

export function findName<Name extends string>(written: string, names: readonly Name[]): Name | undefined {
  const folded = fold(written);
  return names.find((name) => fold(name) === folded);
}

function quote(value: unknown): string {
  const json = typeof value === 'number' ? String(value) : JSON.stringify(value);
  return json.length > LONGEST_QUOTE ? `${json.slice(0, LONGEST_QUOTE)}…` : json;
}

function noSuch(kind: string, written: string, names: readonly string[]): string {
  const nearest = findName(closest(fold(written).slice(0, LONGEST_QUOTE), names.map(fold)), names);
  return `there is no ${kind} ${quote(written)}; the nearest is ${quote(nearest)}`;
}

export function expecting(what: string): { error: (issue: { readonly input?: unknown }) => string } {
  return {
    error: ({ input }) =>
      input === undefined ? `is missing; give ${what}` : `must be ${what}, not ${quote(input)}`,
  };
}

export function nameFrom<Name extends string>(kind: string, names: readonly Name[]): z.ZodType<Name> {
  return z.string(expecting(`the name of a ${kind}`)).transform((written, context) => {
    const name = findName(written, names);
    if (name === undefined) context.addIssue({ code: 'custom', message: noSuch(kind, written, names) });
    return name ?? z.NEVER;
  });
}

/** An object whose fields are respelt as `names` has them. Any other field is a fault. */
export function fieldsFrom(what: string, names: readonly string[]): z.ZodType<Record<string, unknown>> {
  return z.custom<object>(isObject, expecting(what)).transform((object, context) => {
    const fields: Record<string, unknown> = {};
    for (const [written, value] of Object.entries(object)) {
      const name = findName(written, names);
      if (name === undefined || name in fields) {
        const message = name === undefined ? noSuch('field', written, names) : 'is given twice';
        context.addIssue({ code: 'custom', path: [written], message });
        break;
      }
      fields[name] = value;
    }
    return fields;
  });
}

function isObject(value: unknown): boolean {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
