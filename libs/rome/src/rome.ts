import type { Game } from '@annales/engine';
import { rulesOf } from './battle/resolvers';
import { type Campaign, seatsInPlay } from './campaign/campaign';
import type { RomeCommand } from './campaign/commands';
import { decide } from './campaign/decide';
import type { RomeEvent } from './campaign/events';
import { evolve } from './campaign/evolve';
import { isWellFormed } from './campaign/well-formed';
import { FACTIONS } from './content/factions';
import { COMPUTER_PLAYERS } from './players/players';
import { readOptions, type RomeOptions } from './setup/options';
import { startCampaign } from './setup/start';
import { turnsEnd } from './turns/turn';
import { figuresOf } from './victory/standing';
import { award, isOver, playOn } from './victory/victory';

export const rome: Game<Campaign, RomeCommand, RomeEvent, Campaign, RomeOptions> = {
  id: 'rome',
  rulesVersion: 1,
  stateVersion: 1,
  upcasters: {},
  sides: FACTIONS.map(({ id }) => id),
  computerPlayers: COMPUTER_PLAYERS,
  standIn: 'normal',
  usualTurnSeconds: null,

  readOptions,
  start: startCampaign,
  isWellFormed,
  decide,
  pass: () => ({ type: 'EndTurn', data: {} }),
  timeUp: turnsEnd,
  award,
  resume: playOn,
  evolve,

  view: (campaign, viewer) => rulesOf(campaign).view(campaign, viewer),
  reveal: (after, event, viewer) => rulesOf(after).reveal(after, event, viewer),
  hasSecrets: (campaign) => rulesOf(campaign).hasSecrets(campaign),
  isFinal: ({ type }) => type === 'FactionEliminated',
  figures: (campaign) => campaign.seats.map((side) => ({ side, figures: figuresOf(campaign, side) })),
  hasOpenFigures: true,
  isChatOpen: () => true,

  waitingOn: (campaign) => (isOver(campaign) ? [] : [campaign.active]),
  inPlay: seatsInPlay,
  phase: (campaign) => (isOver(campaign) ? 'over' : `turn-${campaign.turn}-${campaign.active}`),
  turn: (campaign) => campaign.turn,
  outcome: (campaign) =>
    campaign.victory && isOver(campaign) ? { winners: [campaign.victory.faction] } : undefined,
};
