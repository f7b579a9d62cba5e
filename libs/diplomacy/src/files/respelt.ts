import { distance } from 'fastest-levenshtein';
import { z } from 'zod';
import { isObject, keyOf } from './map/entry';

const LETTERS_FOR_A_SLIP = 3;

/**
 * An object whose fields may be written in any case. Other programs add fields of their own, which are left
 * to `object`; but one that is nearly a missing field is a fault, or its contents would silently be lost.
 */
export function respelt<Shape extends z.ZodObject>(object: Shape): z.ZodType<z.output<Shape>> {
  const names = new Map(Object.keys(object.shape).map((name) => [keyOf(name), name]));
  return z.preprocess((json, context) => {
    if (!isObject(json)) return json;
    const given: [string, unknown][] = Object.entries(json);
    const fields = given.map(([name, value]) => [names.get(keyOf(name)) ?? name, value] as const);
    const written = fields.map(([name]) => name);
    for (const name of names.values()) {
      const message = faultOf(name, written);
      if (message) context.addIssue({ code: 'custom', path: [name], message });
    }
    return Object.fromEntries(fields);
  }, object);
}

function faultOf(name: string, written: readonly string[]): string | undefined {
  if (written.includes(name))
    return written.indexOf(name) === written.lastIndexOf(name) ? undefined : 'it is given twice';
  const slip = written.find(
    (other) => distance(other.toLowerCase(), name) <= name.length / LETTERS_FOR_A_SLIP,
  );
  return slip && `it is missing, but there is "${slip}"; check the spelling`;
}
