import type { RouteObject } from 'react-router';
import { LEAGUE_PATH, PLAYERS_PATH } from './paths';

export const leagueRoutes: RouteObject[] = [
  {
    path: `${LEAGUE_PATH}/:game?`,
    lazy: { Component: async () => (await import('./leaderboard-page')).LeaderboardPage },
  },
  {
    path: `${PLAYERS_PATH}/:playerId`,
    lazy: { Component: async () => (await import('./profile-page')).ProfilePage },
  },
];
