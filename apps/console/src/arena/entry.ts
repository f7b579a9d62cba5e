import { lazy } from 'react';
import type { SpectacleEntry } from '../game-entry';
import { ARENA_PATH, battlePath, BATTLES_PATH, CONTEST_PATH, EDITOR_PATH, SERIES_PATH } from './paths';

export const arenaEntry: SpectacleEntry = {
  title: 'The Arena',
  noun: 'battle in the Arena',
  start: { to: ARENA_PATH, label: 'The Arena' },
  pitch: 'Program a soldier, watch it fight',
  extras: [],
  ruleBook: [{ page: 'arena', label: 'The rules of the Arena' }],
  routes: [
    {
      lazy: { Component: async () => (await import('./frame/arena-frame')).ArenaFrame },
      children: [
        { path: ARENA_PATH, lazy: { Component: async () => (await import('./home/home-page')).HomePage } },
        {
          path: EDITOR_PATH,
          lazy: { Component: async () => (await import('./editor/editor-page')).EditorPage },
        },
        {
          path: BATTLES_PATH,
          lazy: { Component: async () => (await import('./battle/records-page')).RecordsPage },
        },
        {
          path: `${BATTLES_PATH}/:battleId`,
          lazy: { Component: async () => (await import('./battle/battle-page')).BattlePage },
        },
        {
          path: `${SERIES_PATH}/:seriesId`,
          lazy: { Component: async () => (await import('./series/series-page')).SeriesPage },
        },
        {
          path: CONTEST_PATH,
          lazy: { Component: async () => (await import('./contest/contest-page')).ContestPage },
        },
      ],
    },
  ],
  watchPath: battlePath,
  Digest: lazy(async () => ({ default: (await import('./digest')).Digest })),
  loadSeatKit: async () => (await import('./seat-kit')).seatKit,
};
