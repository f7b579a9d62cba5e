import type { Game, SideFigures } from '@annales/engine';
import { COLOURS } from './content/colours';
import { isToldOf, view, type WarView } from './fog/view';
import { COMPUTER_PLAYERS } from './players/players';
import { readOptions, type TerritoriumOptions } from './setup/options';
import { start } from './setup/start';
import { award, decide, timeUp } from './war/decide';
import { evolve } from './war/evolve';
import type { TerritoriumCommand, TerritoriumEvent } from './war/messages';
import { survivors, type War } from './war/war';
import { isWellFormed } from './war/well-formed';

export const territorium: Game<War, TerritoriumCommand, TerritoriumEvent, WarView, TerritoriumOptions> = {
  id: 'territorium',
  rulesVersion: 1,
  stateVersion: 1,
  upcasters: {},
  sides: COLOURS,
  computerPlayers: COMPUTER_PLAYERS,
  standIn: 'defensive',
  designedOptions: ['map'],
  usualTurnSeconds: null,

  readOptions,
  start,
  isWellFormed,
  decide,
  pass: ({ battle }) => (battle ? { type: 'Fight', data: { downTo: 0 } } : { type: 'EndTurn', data: {} }),
  timeUp,
  award,
  resume: () => [],
  evolve,

  view,
  reveal: (_after, event, viewer) => (isToldOf(event, viewer) ? event : undefined),
  hasSecrets: ({ winner }) => winner === null,
  // Whether a rival saw an order must not count, or being refused an undo would betray the rival's look-out.
  isFinal: ({ type }) => type === 'LandUncovered' || type === 'BattleBegan',
  figures,
  isChatOpen: () => true,

  waitingOn: ({ winner, active }) => (winner ? [] : [active]),
  inPlay: survivors,
  // It says nothing of battles, since everyone is told the phase.
  phase: ({ winner, turn, active }) => (winner ? 'over' : `${turn}:${active}`),
  turn: ({ turn }) => turn,
  outcome: ({ winner }) => (winner ? { winners: [winner] } : undefined),
};

function figures({ seats, holdings, battle }: War): SideFigures[] {
  return seats.map((side) => {
    const own = holdings.filter((holding) => holding?.owner === side);
    const afield = battle?.invader === side ? battle.invaders : 0;
    const units = own.reduce((sum, holding) => sum + (holding?.units ?? 0), afield);
    return { side, figures: { territories: own.length, units } };
  });
}
