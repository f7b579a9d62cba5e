import { z } from 'zod';
import { readYear } from '../../board/calendar';
import type { Field } from './entry';
import { MAP_LIMITS } from './map-file';

/** Controls, halves of surrogate pairs, and the marks that turn the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]/u;
const LETTER = /[\p{L}\p{N}]/u;

const TEXT = z.string().overwrite((text) => text.normalize('NFC').replaceAll(/\s+/g, ' ').trim());
const CODE_TEXT = TEXT.toUpperCase()
  .max(MAP_LIMITS.nameLength)
  .refine((text) => !UNPRINTABLE.test(text))
  .overwrite((text) => text.replace(/ ?\/ ?/, '/'));

/** A number is as good in quotes. */
const NUMBER = z.union([z.number(), TEXT.regex(z.regexes.number).transform(Number)]);

function nameOf(most: number): z.ZodString {
  return TEXT.max(most)
    .regex(LETTER)
    .refine((text) => !UNPRINTABLE.test(text));
}

function field<Value>(schema: z.ZodType<Value>, mustBe: string): Field<Value> {
  return { schema, mustBe };
}

function entries(least: number, most: number, noun: string): Field<unknown[]> {
  return field(z.array(z.unknown()).min(least).max(most), `a list of ${least} to ${most} ${noun}`);
}

const { aliases, listed, nameLength, position, shortNameLength } = MAP_LIMITS;
const CODES = z.array(CODE_TEXT).max(listed);
const COORDINATE = NUMBER.refine((length) => Math.abs(length) <= position).transform(
  // JSON has no negative zero.
  (length) => length + 0,
);

export const FIELDS = {
  name: field(nameOf(nameLength), `a name of up to ${nameLength} characters`),
  shortName: field(nameOf(shortNameLength), `a name of up to ${shortNameLength} characters`),
  aliases: field(
    z.array(nameOf(shortNameLength)).max(aliases),
    `a list of up to ${aliases} names, each of up to ${shortNameLength} characters`,
  ),
  powers: entries(2, MAP_LIMITS.powers, 'powers'),
  provinces: entries(2, MAP_LIMITS.provinces, 'provinces'),
  year: field(
    z.union([z.number(), TEXT]).transform(readYear).pipe(z.int()),
    'a year from 1 to 9999, such as 1066 or "431 BC"',
  ),
  count: field(NUMBER.pipe(z.int()), 'a whole number'),
  powerId: field(nameOf(nameLength).toLowerCase(), 'a short word, such as "wessex"'),
  colour: field(TEXT.toLowerCase().regex(/^#[0-9a-f]{6}$/), 'a colour, such as "#c8372d"'),
  code: field(CODE_TEXT.min(1), 'a code, such as "PAR"'),
  codes: field(CODES, `a list of up to ${listed} codes, such as ["PAR", "BUR"]`),
  units: field(CODES, `a list of up to ${listed} units, such as ["A PAR", "F BRE"]`),
  coasts: field(z.looseObject({}), 'a list for each coast'),
  terrain: field(TEXT.toLowerCase().pipe(z.enum(['land', 'coast', 'sea'])), '"land", "coast" or "sea"'),
  flag: field(z.union([z.boolean(), TEXT.pipe(z.stringbool())]), 'true or false'),
  position: field(z.tuple([COORDINATE, COORDINATE]), `two numbers of up to ${position}, such as [120, 80]`),
};
