import { remember, useRecalled } from './storage';

/** Something that is on until the player turns it off, in this browser. */
export function useSetting(name: string): [on: boolean, turn: (on: boolean) => void] {
  const key = `setting.${name}`;
  return [useRecalled(key) !== 'off', (on) => remember(key, on ? 'on' : 'off')];
}
