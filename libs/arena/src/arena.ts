import type { Game, SideFigures } from '@annales/engine';
import { type Team, TEAMS } from './battle/army';
import { CALLED_OFF, decide, start } from './game/decide';
import { evolve } from './game/evolve';
import type { ArenaCommand, ArenaEvent } from './game/messages';
import { type ArenaOptions, readOptions } from './game/options';
import { CALL_OFF, COMPUTER_PLAYERS } from './game/players';
import { type ArenaState, type ArenaView, standing } from './game/state';
import { isWellFormed } from './game/well-formed';

export const arena: Game<ArenaState, ArenaCommand, ArenaEvent, ArenaView, ArenaOptions> = {
  id: 'arena',
  rulesVersion: 1,
  stateVersion: 1,
  upcasters: {},
  sides: TEAMS,
  computerPlayers: COMPUTER_PLAYERS,
  standIn: 'medium',
  usualTurnSeconds: null,

  readOptions,
  start,
  isWellFormed,
  decide,
  pass: () => CALL_OFF,
  timeUp: () => [CALLED_OFF],
  resume: () => [],
  evolve,

  view: (state) => state,
  reveal: (_after, event) => event,
  hasSecrets: () => false,
  isFinal: () => true,
  figures,
  isChatOpen: () => true,

  waitingOn,
  inPlay: (state) => TEAMS.filter((team) => !state.armies[team] || standing(state, team).length > 0),
  phase: (state) => (state.ending ? 'over' : unmustered(state).length > 0 ? 'muster' : 'fight'),
  turn: ({ round }) => Math.max(1, round),
  outcome: ({ ending }) => (ending ? { winners: ending.winner ? [ending.winner] : [] } : undefined),
};

function unmustered({ armies }: ArenaState): Team[] {
  return TEAMS.filter((team) => !armies[team]);
}

function waitingOn(state: ArenaState): Team[] {
  if (state.ending) return [];
  const awaited = unmustered(state);
  return awaited.length > 0 ? awaited : ['red'];
}

function figures(state: ArenaState): SideFigures[] {
  return TEAMS.map((side) => {
    const healths = standing(state, side);
    const health = healths.reduce((sum, points) => sum + points, 0);
    return { side, figures: { soldiers: healths.length, health } };
  });
}
