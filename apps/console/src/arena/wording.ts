import type { BuiltInMind, ByTeam, Settings } from '@annales/arena';
import type { FighterLabel } from '@annales/client';
import { isolated } from '../online/wording';

export const MIND_NAMES: Readonly<Record<BuiltInMind, string>> = {
  easy: 'Easy',
  medium: 'Medium',
  smart: 'Smart',
};

const MOMENT = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export function figure(number: number): string {
  return Math.round(number).toLocaleString('en-GB');
}

/** Such as "1 battle" and "1,200 battles". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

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
  return `${rows} × ${cols}, ${figure(soldiers)} a side, ${counted(obstacles, 'obstacle')}`;
}
