import {
  type Content,
  type FactionDesign,
  factionName,
  formatWhole,
  type TaxLevel,
  UNIT_DESIGNS,
} from '@annales/rome';

/** These are the names of lands, and the rest of peoples. */
const WITHOUT_ARTICLE = ['pontus'];

const LIST = new Intl.ListFormat('en-GB');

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

/** Such as "Drill, Mail and Cohorts". */
export function listed(names: readonly string[]): string {
  return LIST.format(names);
}

export function unitNamesOf({ roster }: FactionDesign): string[] {
  return UNIT_DESIGNS.filter(({ type }) => roster.includes(type)).map(({ name }) => name);
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Keeps each year on one line with its era. */
export function unbroken(words: string): string {
  return words.replace(/(?<=\d) (?=BC\b)|(?<=\bAD) (?=\d)/g, '\u00a0');
}

export function counted(amount: number, noun: string): string {
  return `${formatWhole(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}

export function signed(amount: number): string {
  return `${amount < 0 ? '−' : '+'}${formatWhole(Math.abs(amount))}`;
}

/** Rounded down, so that 100% is only ever shown for the whole. */
export function percent(share: number): string {
  return `${Math.floor(100 * Math.min(1, share))}%`;
}
