import { lazy } from 'react';
import type { GameEntry } from '../game-entry';
import { samplePath } from '../replay/paths';
import { battleRoutes, labRoutes } from './battle/routes';
import { replayRoutes } from './replay/routes';

const NEW_CAMPAIGN = '/rome/new';

export const romeEntry: GameEntry = {
  title: 'Rome',
  noun: 'campaign',
  start: { to: NEW_CAMPAIGN, label: 'New campaign' },
  pitch: 'Rome, 200 BC: tax, muster and march',
  hostPath: `${NEW_CAMPAIGN}?online`,
  formats: [
    { label: 'Rome: duels, with the provinces dealt', seats: 2, options: { start: 'dealt' }, turnLimit: 30 },
    {
      label: 'Rome: four to a board, with the provinces dealt',
      seats: 4,
      options: { start: 'dealt' },
      turnLimit: 30,
    },
  ],
  extras: [
    { to: samplePath('rome'), label: 'Sample campaign' },
    { to: '/rome/lab', label: 'Battle lab' },
  ],
  ruleBook: [
    { page: 'rome', label: 'The campaign' },
    { page: 'battles', label: 'Battles' },
    { page: 'units', label: 'Units and factions' },
    { page: 'veterans', label: 'Veterans' },
  ],
  routes: [
    ...battleRoutes,
    ...labRoutes,
    ...replayRoutes,
    {
      path: NEW_CAMPAIGN,
      lazy: { Component: async () => (await import('./setup/new-campaign')).NewCampaign },
    },
  ],
  Table: lazy(async () => ({ default: (await import('./campaign/campaign-screen')).CampaignScreen })),
  Digest: lazy(async () => ({ default: (await import('./digest')).Digest })),
  loadSeatKit: async () => (await import('./setup/seat-kit')).seatKit,
  loadReplayKit: async () => (await import('./replay/kit')).romeKit,
};
