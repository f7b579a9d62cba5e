import type { Figure, Modifier, ModifierSource, Test } from '../basic/records';
import { ABILITY_NOTES } from './ability-notes';

/** A recorded figure, set out with the real numbers that went into it. Nothing in it is worked out afresh. */
export interface Working {
  readonly label: string;
  readonly value: string;
  /** Absent from a figure that is just as the unit's card gives it. */
  readonly formula?: string;
  /** What followed: a limit, a rounding, a roll, an outcome. */
  readonly remarks: readonly string[];
  /** The figures in the formula, each with its own working. */
  readonly parts: readonly Working[];
}

/** Such as "break chance 42% = 100 − 7 × 10 + 12; rolled 57; held". */
export function workingLine({ label, value, formula, remarks }: Working): string {
  return [formula ? `${label} ${value} = ${formula}` : `${label} ${value}`, ...remarks].join('; ');
}

const USUAL_PLACES = 2;
const MOST_PLACES = 8;

export function decimal(value: number, places = USUAL_PLACES): string {
  return String(Number(value.toFixed(places))).replace('-', '−');
}

export function percent(value: number): string {
  return `${decimal(value)}%`;
}

/** To as many places as it takes to see on which side of `mark` the value lies. */
export function decimalBeside(value: number, mark: number): string {
  let places = USUAL_PLACES;
  while (places < MOST_PLACES && decimal(value, places) === decimal(mark, places)) places++;
  return decimal(value, places);
}

export function rolled({ roll, chance }: Pick<Test, 'roll' | 'chance'>): string {
  return `rolled ${decimalBeside(roll, chance)}`;
}

export function limited({ unlimited, chance }: Test): string[] {
  if (unlimited === chance) return [];
  return [
    `${decimal(unlimited)} is ${unlimited < chance ? 'raised to the least' : 'cut to the most'} allowed`,
  ];
}

const SOURCES: Readonly<Record<ModifierSource, { readonly name: string }>> = {
  ...ABILITY_NOTES,
  charge: { name: 'Charge' },
  'enemy-druids': { name: 'Enemy druids' },
  'lost-eagles': { name: 'Lost eagles' },
  'very-high-tax': { name: 'Very high tax' },
};

function term({ operation, amount }: Modifier): string {
  if (operation === 'multiply') return `× ${decimal(amount)}`;
  return `${amount < 0 ? '−' : '+'} ${decimal(Math.abs(amount))}`;
}

export function explainFigure(label: string, { base, modifiers = [], value }: Figure): Working {
  const plain = { label, value: decimal(value), remarks: [], parts: [] };
  if (modifiers.length === 0) return plain;
  const additions = modifiers.filter(({ operation }) => operation === 'add').map(term);
  const multipliers = modifiers.filter(({ operation }) => operation === 'multiply').map(term);
  const sum = [decimal(base), ...additions].join(' ');
  const formula = [additions.length > 0 && multipliers.length > 0 ? `(${sum})` : sum, ...multipliers].join(
    ' ',
  );
  const remarks = modifiers.map((modifier) => `${SOURCES[modifier.source].name} ${term(modifier)}`);
  return { ...plain, formula, remarks };
}
