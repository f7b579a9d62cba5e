import type { RouteObject } from 'react-router';

export const BATTLE_ROUTES: RouteObject[] = [];
