import { lazy } from 'react';
import type { GameEntry } from '../game-entry';
import { LANDING_PATH, NEW_GAME_PATH, SANDBOX_PATH } from './paths';

export const diplomacyEntry: GameEntry = {
  noun: 'game of Diplomacy',
  start: { to: LANDING_PATH, label: 'Diplomacy' },
  pitch: 'Europe, 1901: bargain and betray',
  hostPath: NEW_GAME_PATH,
  extras: [{ to: SANDBOX_PATH, label: 'Sandbox' }],
  routes: [
    { path: LANDING_PATH, lazy: { Component: async () => (await import('./setup/landing')).Landing } },
    { path: NEW_GAME_PATH, lazy: { Component: async () => (await import('./setup/new-game')).NewGame } },
    {
      path: SANDBOX_PATH,
      lazy: { Component: async () => (await import('./sandbox/sandbox-page')).SandboxPage },
    },
  ],
  Table: lazy(async () => ({ default: (await import('./play/game-table')).GameTable })),
  Digest: lazy(async () => ({ default: (await import('./digest')).Digest })),
  loadSeatKit: async () => (await import('./seat-kit')).seatKit,
  loadReplayKit: async () => (await import('./replay/kit')).diplomacyKit,
};
