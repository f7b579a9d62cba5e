import { type Colour, describeBonus, type Option, type Rules } from '@annales/territorium';

export const OPTION_NAMES: Readonly<Record<Option, string>> = {
  move: 'Move',
  attack: 'Attack',
  defend: 'Defend',
  train: 'Train',
  vision: 'Vision',
};

export function unitCount(units: number): string {
  return `${units} ${units === 1 ? 'unit' : 'units'}`;
}

export function territoryCount(territories: number): string {
  return `${territories} ${territories === 1 ? 'territory' : 'territories'}`;
}

export function bonusOf({ bonuses }: Rules, colour: Colour): string {
  const words = describeBonus(bonuses[colour]).join(', ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}
