import type { RouteObject } from 'react-router';

export const replayRoutes: RouteObject[] = [
  {
    path: '/games/:gameId/replay/battles/:battle',
    lazy: { Component: async () => (await import('./replayed-battle')).ReplayedBattle },
  },
];
