import type { RouteObject } from 'react-router';

export const GAME_ROUTES: RouteObject[] = [];
