import type { AnyGame } from '@annales/engine';

/**
 * The name of the first option that the host has designed, not picked from what the game offers, and so could
 * have made to favour themselves: any whose value is an object, and any other that the rules name.
 */
export function designedOption(rules: AnyGame, options: object): string | undefined {
  const isDesigned = ([name, value]: [string, unknown]): boolean =>
    value !== null && (typeof value === 'object' || (rules.designedOptions?.includes(name) ?? false));
  return Object.entries(options).find(isDesigned)?.[0];
}
