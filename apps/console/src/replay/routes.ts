import type { RouteObject } from 'react-router';
import { IMPORT_PATH } from './paths';

export const chronicleRoutes: RouteObject[] = [
  {
    path: '/games/:gameId/replay',
    lazy: { Component: async () => (await import('./replay-screen')).ReplayScreen },
  },
  {
    path: '/games/:gameId/history',
    lazy: { Component: async () => (await import('../history/history-page')).HistoryPage },
  },
  { path: '/games/:gameId/log', lazy: { Component: async () => (await import('../logs/log-page')).LogPage } },
  { path: '/samples/:game', lazy: { Component: async () => (await import('./sample-page')).SamplePage } },
];

/** It belongs to no game, and verifies a file without the server. */
export const importRoute: RouteObject = {
  path: IMPORT_PATH,
  lazy: { Component: async () => (await import('../logs/import-page')).ImportPage },
};
