import type { RouteObject } from 'react-router';
import { ACCOUNT_PATH, LOBBY_PATH, MY_GAMES_PATH } from './paths';

export const onlineRoutes: RouteObject[] = [
  { path: LOBBY_PATH, lazy: { Component: async () => (await import('./lobby/lobby-page')).LobbyPage } },
  {
    path: MY_GAMES_PATH,
    lazy: { Component: async () => (await import('./lobby/my-games-page')).MyGamesPage },
  },
  {
    path: '/games/:gameId/join',
    lazy: { Component: async () => (await import('./lobby/join-page')).JoinPage },
  },
  {
    path: ACCOUNT_PATH,
    lazy: { Component: async () => (await import('../account/account-page')).AccountPage },
  },
];
