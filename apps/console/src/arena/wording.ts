import type { BuiltInMind, ByTeam, Settings } from '@annales/arena';
import type { FighterLabel } from '@annales/client';
import { counted, formatWhole } from '@annales/engine';
import { isolated } from '../online/wording';

export const MIND_NAMES: Readonly<Record<BuiltInMind, string>> = {
  easy: 'Easy',
  medium: 'Medium',
  smart: 'Smart',
};

const MOMENT = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

/** It never breaks across lines. */
export function moment(timestamp: string): string {
  return MOMENT.format(new Date(timestamp)).replaceAll(' ', '\u00a0');
}

export function fighterName({ name, version }: FighterLabel): string {
  return version === null ? name : `${name} v${version}`;
}

export function matchName({ red, blue }: ByTeam<FighterLabel>): string {
  return `${isolated(fighterName(red))} against ${isolated(fighterName(blue))}`;
}

export function tellSettings({ rows, cols, soldiers, obstacles }: Settings): string {
  return `${rows} × ${cols}, ${formatWhole(soldiers)} a side, ${counted(obstacles, 'obstacle')}`;
}
