import { Outlet, type RouteObject, ScrollRestoration } from 'react-router';
import { SessionGate } from './account/session-gate';
import { Crashed, NotFound } from './frame/dead-ends';
import { Loading } from './frame/states';
import { leagueRoutes } from './league/routes';
import { DropZone } from './logs/drop-zone';
import { manualRoutes } from './manual/routes';
import { Credits } from './menu/credits';
import { MainMenu } from './menu/main-menu';
import { onlineRoutes } from './online/routes';
import { GAMES } from './registry';
import { chronicleRoutes, importRoute } from './replay/routes';
import { tournamentRoutes } from './tournaments/routes';

export const routes: RouteObject[] = [
  {
    element: (
      <>
        <SessionGate>
          <Outlet />
        </SessionGate>
        <DropZone />
        <ScrollRestoration />
      </>
    ),
    ErrorBoundary: Crashed,
    HydrateFallback: Loading,
    children: [
      { path: '/', Component: MainMenu },
      { path: '/load', lazy: { Component: async () => (await import('./menu/load-page')).LoadPage } },
      importRoute,
      { path: '/credits', Component: Credits },
      {
        lazy: { Component: async () => (await import('./online/tidings/tidings')).Tidings },
        children: [
          {
            path: '/games/:gameId',
            lazy: { Component: async () => (await import('./play/game-screen')).GameScreen },
          },
          ...onlineRoutes,
          ...manualRoutes,
          ...leagueRoutes,
          ...tournamentRoutes,
          ...chronicleRoutes,
        ],
      },
      {
        path: '/admin/*',
        lazy: { Component: async () => (await import('./admin/admin-console')).AdminConsole },
      },
      ...[...GAMES.values()].flatMap((game) => game.routes),
      { path: '*', Component: NotFound },
    ],
  },
];
