import type { RouteObject } from 'react-router';
import { gamePath } from '../../replay/paths';

/** A battle goes by the version at which it began: a count of battles would tell of those in the fog. */
export function battleSegment(version: number): string {
  return `invasions/${version}`;
}

export function battlePath(gameId: string, version: number, reader?: string): string {
  return `${gamePath(gameId)}/${battleSegment(version)}${reader ? `?as=${reader}` : ''}`;
}

export const BATTLE_ROUTES: RouteObject[] = [
  {
    path: '/games/:gameId/invasions/:version',
    lazy: { Component: async () => (await import('./inspector/inspector-page')).InspectorPage },
  },
  {
    path: '/games/:gameId/replay/invasions/:version',
    lazy: { Component: async () => (await import('./inspector/inspector-page')).ReplayedBattle },
  },
];
