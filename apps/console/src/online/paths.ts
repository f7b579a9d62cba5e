import { gamePath } from '../replay/paths';

export const LOBBY_PATH = '/lobby';
export const MY_GAMES_PATH = '/games';
export const ACCOUNT_PATH = '/account';

/** A public game needs no invitation. */
export function joinPath(gameId: string, invitation?: string): string {
  return `${gamePath(gameId)}/join${invitation ? `#${invitation}` : ''}`;
}
