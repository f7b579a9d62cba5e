import { formatWhole } from '@annales/engine';

/** What a text that people type must keep to. Lengths are in Unicode code points. */
export interface TextRule {
  readonly least: number;
  readonly most: number;
  readonly mayBreakLines?: boolean;
}

export const NAME: TextRule = { least: 1, most: 60 };
export const MESSAGE: TextRule = { least: 1, most: 2000, mayBreakLines: true };
export const PASSWORD: TextRule = { least: 8, most: 200 };

/** Controls, halves of surrogate pairs, line breaks, and the marks that turn the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/u;
const VISIBLE = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}]/u;

export function faultInText(rule: TextRule, text: unknown, field: string): string | undefined {
  if (typeof text !== 'string') return `${field} must be a string`;
  if (!VISIBLE.test(text)) return `${field} must not be blank`;
  if (UNPRINTABLE.test(rule.mayBreakLines ? text.replaceAll(/\r?\n/g, '') : text)) {
    return `${field} must not hold control characters or broken Unicode`;
  }
  const { length } = Array.from(text);
  if (length < rule.least) return `${field} must be at least ${rule.least} characters`;
  return length > rule.most ? `${field} may be at most ${formatWhole(rule.most)} characters` : undefined;
}
