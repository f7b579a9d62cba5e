export const MOST_NAME_CHARACTERS = 60;

/** Controls, halves of surrogate pairs, line breaks, and the marks that turn the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/u;
const VISIBLE = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}]/u;

export function faultInName(name: unknown, field: string): string | undefined {
  if (typeof name !== 'string') return `${field} must be a string`;
  if (!VISIBLE.test(name)) return `${field} must not be blank`;
  if (UNPRINTABLE.test(name)) return `${field} must not hold control characters or broken Unicode`;
  const isTooLong = Array.from(name).length > MOST_NAME_CHARACTERS;
  return isTooLong ? `${field} may be at most ${MOST_NAME_CHARACTERS} characters` : undefined;
}
