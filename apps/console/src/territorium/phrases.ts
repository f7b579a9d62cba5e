import { capitalised, counted } from '@annales/engine';
import { type Colour, describeBonus, type Option, type Rules } from '@annales/territorium';

export const OPTION_NAMES: Readonly<Record<Option, string>> = {
  move: 'Move',
  attack: 'Attack',
  defend: 'Defend',
  train: 'Train',
  vision: 'Vision',
};

export function unitCount(units: number): string {
  return counted(units, 'unit');
}

export function territoryCount(territories: number): string {
  return counted(territories, 'territory', 'territories');
}

export function bonusOf({ bonuses }: Rules, colour: Colour): string {
  const words = describeBonus(bonuses[colour]).join(', ');
  return capitalised(words);
}
