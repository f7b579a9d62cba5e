import type { RouteObject } from 'react-router';
import { MANUAL_PATH, manualPath } from './paths';

export const manualRoutes: RouteObject[] = [
  { path: MANUAL_PATH, lazy: { Component: async () => (await import('./shelf')).Shelf } },
  { path: manualPath(':page'), lazy: { Component: async () => (await import('./manual-page')).ManualPage } },
];
