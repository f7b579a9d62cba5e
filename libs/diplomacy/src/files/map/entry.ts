import type { z } from 'zod';
import { isList } from './map-file';

const TOO_LONG = /^(.{40}).+/su;
const MOST_QUOTED = 8;
const OTHER_SPELLINGS = new Map([
  ['center', 'centre'],
  ['centers', 'centres'],
  ['centerstowin', 'centrestowin'],
  ['color', 'colour'],
]);

export interface Field<Value> {
  readonly schema: z.ZodType<Value>;
  /** Ends the sentence "It must be …". */
  readonly mustBe: string;
}

export function quoted(value: unknown): string {
  return JSON.stringify(value).replace(TOO_LONG, '$1…');
}

export function isObject(json: unknown): json is object {
  return typeof json === 'object' && json !== null && !isList(json);
}

/** Names of fields with the same key are the same field. */
export function keyOf(name: string): string {
  const key = name.toLowerCase().replaceAll(/[\s_-]/g, '');
  return OTHER_SPELLINGS.get(key) ?? key;
}

/** One object of a file. It notes each fault and reads on, so that all of them can be listed at once. */
export class Entry {
  private readonly given: readonly (readonly [name: string, value: unknown])[];
  private readonly asked: string[] = [];
  private readonly faults: string[] = [];

  constructor(json: object) {
    this.given = Object.entries(json);
  }

  peek(name: string): unknown {
    return this.valuesOf(name)[0] ?? undefined;
  }

  optional<Value>(name: string, { schema, mustBe }: Field<Value>): Value | undefined {
    this.asked.push(name);
    if (this.valuesOf(name).length > 1) this.faults.push(`"${name}" is given twice.`);
    const value = this.peek(name);
    if (value === undefined) return undefined;
    const read = schema.safeParse(value);
    if (!read.success) this.faults.push(`"${name}" must be ${mustBe}, not ${quoted(value)}.`);
    return read.data;
  }

  required<Value>(name: string, field: Field<Value>): Value | undefined {
    if (this.peek(name) === undefined) this.faults.push(`"${name}" is missing. It must be ${field.mustBe}.`);
    return this.optional(name, field);
  }

  /** Is asked once every field has been read, since whatever is left over is a fault too. */
  faultsAt(place: string): string[] {
    const known = this.asked.map(keyOf);
    const strays = this.given.map(([name]) => name).filter((name) => !known.includes(keyOf(name)));
    const named = strays.slice(0, MOST_QUOTED).map(quoted).join(' or ');
    const unknown = `there is no field ${named}. The fields are: ${this.asked.join(', ')}.`;
    return [...this.faults, ...(strays.length > 0 ? [unknown] : [])].map((fault) => `${place}: ${fault}`);
  }

  private valuesOf(name: string): unknown[] {
    return this.given.filter(([key]) => keyOf(key) === keyOf(name)).map(([, value]) => value);
  }
}
