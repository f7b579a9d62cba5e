import type { HostedGame } from './hosted-games';

/**
 * The name of the first option that the host has designed, not picked from what the game offers, and so could
 * have made to favour themselves. Unless the game knows better, that is any option whose value is an object.
 */
export function designedOption({ isHostsDesign }: HostedGame, options: object): string | undefined {
  const isDesigned = ([name, value]: [string, unknown]): boolean =>
    isHostsDesign?.[name]?.(value) ?? (typeof value === 'object' && value !== null);
  return Object.entries(options).find(isDesigned)?.[0];
}
