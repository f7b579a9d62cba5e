import type { RouteObject } from 'react-router';
import { NEW_TOURNAMENT_PATH, tournamentPath, TOURNAMENTS_PATH } from './paths';

export const tournamentRoutes: RouteObject[] = [
  {
    path: TOURNAMENTS_PATH,
    lazy: { Component: async () => (await import('./tournaments-page')).TournamentsPage },
  },
  {
    path: NEW_TOURNAMENT_PATH,
    lazy: { Component: async () => (await import('./new-tournament-page')).NewTournamentPage },
  },
  {
    path: tournamentPath(':tournamentId'),
    lazy: { Component: async () => (await import('./tournament-page')).TournamentPage },
  },
];
