import type { RouteObject } from 'react-router';

export const LAB_PATH = '/rome/lab';

export function battlePath(gameId: string, battle: number): string {
  return `/games/${encodeURIComponent(gameId)}/battles/${battle}`;
}

export function battleInLabPath(gameId: string, battle: number): string {
  return `${battlePath(gameId, battle)}/lab`;
}

export const battleRoutes: RouteObject[] = [
  {
    path: '/games/:gameId/battles/:battle',
    lazy: { Component: async () => (await import('./inspector/inspector-page')).InspectorPage },
  },
];

export const labRoutes: RouteObject[] = [
  { path: LAB_PATH, lazy: { Component: async () => (await import('../lab/lab-page')).LabPage } },
  {
    path: '/games/:gameId/battles/:battle/lab',
    lazy: { Component: async () => (await import('../lab/past-battle')).PastBattle },
  },
];
