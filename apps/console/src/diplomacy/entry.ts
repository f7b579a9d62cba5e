import { lazy } from 'react';
import type { GameEntry } from '../game-entry';
import { LANDING_PATH, NEW_GAME_PATH, SANDBOX_PATH } from './paths';

export const diplomacyEntry: GameEntry = {
  title: 'Diplomacy',
  noun: 'game of Diplomacy',
  start: { to: LANDING_PATH, label: 'Diplomacy' },
  pitch: 'Europe, 1901: bargain and betray',
  hostPath: NEW_GAME_PATH,
  formats: [
    { label: 'Diplomacy: Europe, seven to a board', seats: 7, options: { map: 'standard' }, turnLimit: 8 },
    { label: 'Diplomacy: antiquity, ten to a board', seats: 10, options: { map: 'antiquity' }, turnLimit: 8 },
    { label: 'Diplomacy: India, seven to a board', seats: 7, options: { map: 'india' }, turnLimit: 8 },
    { label: 'Diplomacy: the Aegean, three to a board', seats: 3, options: { map: 'aegean' }, turnLimit: 8 },
    { label: 'Diplomacy: the Aegean, duels', seats: 2, options: { map: 'aegean' }, turnLimit: 8 },
  ],
  optionalRules: { powerUps: 'Power-ups', spying: 'Spying' },
  extras: [{ to: SANDBOX_PATH, label: 'Sandbox' }],
  ruleBook: [
    { page: 'diplomacy', label: 'The rules of Diplomacy' },
    { page: 'diplomacy-maps', label: 'Maps' },
    { page: 'diplomacy-extras', label: 'Power-ups and spying' },
  ],
  foreignFile: 'a .json saved game from the public Diplomacy data sets',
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
  loadSeatKit: async (outline) => (await import('./seat-kit')).seatKitFor(outline),
  loadReplayKit: async (outline) => (await import('./replay/kit')).replayKitFor(outline),
};
