import { formatWhole } from '@annales/engine';
import { type Content, type FactionDesign, factionName, type TaxLevel, UNIT_DESIGNS } from '@annales/rome';

/** These are the names of lands, and the rest of peoples. */
const WITHOUT_ARTICLE = ['pontus'];

export const TAX_NAMES: Readonly<Record<TaxLevel, string>> = {
  low: 'Low',
  normal: 'Normal',
  high: 'High',
  'very-high': 'Very high',
};

/** Such as "the Gauls". */
export function theFaction(content: Content, faction: string): string {
  const name = factionName(content, faction);
  return WITHOUT_ARTICLE.includes(faction) ? name : `the ${name}`;
}

export function unitNamesOf({ roster }: FactionDesign): string[] {
  return UNIT_DESIGNS.filter(({ type }) => roster.includes(type)).map(({ name }) => name);
}

/** Keeps each year on one line with its era. */
export function unbroken(words: string): string {
  return words.replace(/(?<=\d) (?=BC\b)|(?<=\bAD) (?=\d)/g, '\u00a0');
}

export function signed(amount: number): string {
  return `${amount < 0 ? '−' : '+'}${formatWhole(Math.abs(amount))}`;
}

/** Rounded down, so that 100% is only ever shown for the whole. */
export function percent(share: number): string {
  return `${Math.floor(100 * Math.min(1, share))}%`;
}
