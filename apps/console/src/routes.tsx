import type { RouteObject } from 'react-router';
import { Crashed, NotFound } from './frame/dead-ends';
import { Loading } from './frame/states';
import { GAME_ROUTES } from './registry';

export const routes: RouteObject[] = [
  {
    ErrorBoundary: Crashed,
    HydrateFallback: Loading,
    children: [...GAME_ROUTES, { path: '*', Component: NotFound }],
  },
];
