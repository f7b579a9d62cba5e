import { Outlet, type RouteObject, ScrollRestoration } from 'react-router';
import { Crashed, NotFound } from './frame/dead-ends';
import { Loading } from './frame/states';
import { Credits } from './menu/credits';
import { LoadPage } from './menu/load-page';
import { MainMenu } from './menu/main-menu';
import { GAMES } from './registry';

export const routes: RouteObject[] = [
  {
    element: (
      <>
        <Outlet />
        <ScrollRestoration />
      </>
    ),
    ErrorBoundary: Crashed,
    HydrateFallback: Loading,
    children: [
      { path: '/', Component: MainMenu },
      { path: '/load', Component: LoadPage },
      { path: '/credits', Component: Credits },
      {
        path: '/games/:gameId',
        lazy: { Component: async () => (await import('./play/game-screen')).GameScreen },
      },
      ...[...GAMES.values()].flatMap((game) => game.routes),
      { path: '*', Component: NotFound },
    ],
  },
];
