export const NEW_WAR_PATH = '/territorium/new';

/** Opens a new game on the same map. */
export function mapPath(seed: string, territories: number): string {
  const search = new URLSearchParams({ map: seed, territories: String(territories) });
  return `${NEW_WAR_PATH}?${search.toString()}`;
}
