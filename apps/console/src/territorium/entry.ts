import { lazy } from 'react';
import type { GameEntry } from '../game-entry';
import { BATTLE_ROUTES } from './battle/routes';
import { NEW_WAR_PATH } from './paths';

export const territoriumEntry: GameEntry = {
  title: 'Territorium',
  noun: 'game of Territorium',
  start: { to: NEW_WAR_PATH, label: 'Territorium' },
  pitch: 'Unknown lands: a short war in fog',
  hostPath: `${NEW_WAR_PATH}?online`,
  formats: [
    { label: 'Territorium: duels', seats: 2, options: { territories: 20 }, turnLimit: 30 },
    { label: 'Territorium: four to a board', seats: 4, options: {}, turnLimit: 30 },
  ],
  extras: [],
  ruleBook: [{ page: 'territorium', label: 'The rules of Territorium' }],
  routes: [
    ...BATTLE_ROUTES,
    { path: NEW_WAR_PATH, lazy: { Component: async () => (await import('./setup/new-war')).NewWar } },
  ],
  Table: lazy(async () => ({ default: (await import('./play/war-screen')).WarScreen })),
  Digest: lazy(async () => ({ default: (await import('./digest')).Digest })),
  loadSeatKit: async () => (await import('./seat-kit')).seatKit,
  loadReplayKit: async () => (await import('./replay/kit')).replayKit,
};
