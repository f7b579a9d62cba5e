import { accept, type Game, type Setup, type Viewer } from '@annales/engine';
import { kindOf, yearOf } from './board/phase';
import { STANDARD_BOARD } from './board/standard';
import { viewExtras } from './extras/extras';
import { isKnownTo, keepsSpiesSecret } from './extras/spying/spying';
import { savedGames } from './files/read-saved-game';
import { Course } from './game/course';
import { decide, timeUp } from './game/decide';
import { evolve } from './game/evolve';
import type { DiplomacyCommand, DiplomacyEvent } from './game/messages';
import {
  boardOf,
  type DiplomacyOptions,
  houseRulesOf,
  phaseSecondsOf,
  powersFor,
  readOptions,
  startOf,
} from './game/options';
import { outlineOf } from './game/outline';
import { activePowers, awaitedPowers, centreCount, isEliminated, unitCount } from './game/standing';
import type { DiplomacyState, DiplomacyView } from './game/state';
import { isWellFormed } from './game/well-formed';
import { COMPUTER_PLAYERS, STAND_IN } from './players/players';

const MOVEMENT_SECONDS = 30 * 60;
/** With the usual movement phase, these give five minutes and three. */
const SHARE = { retreat: 6, winter: 10 };

export const diplomacy: Game<
  DiplomacyState,
  DiplomacyCommand,
  DiplomacyEvent,
  DiplomacyView,
  DiplomacyOptions
> = {
  id: 'diplomacy',
  rulesVersion: 1,
  stateVersion: 3,
  upcasters: {},
  sides: STANDARD_BOARD.powers.map(({ id }) => id),
  computerPlayers: COMPUTER_PLAYERS,
  standIn: STAND_IN,
  usualTurnSeconds: MOVEMENT_SECONDS,
  foreignFormat: savedGames,

  readOptions,
  sidesFor: powersFor,
  start,
  isWellFormed,
  decide,
  pass: () => ({ type: 'SetReady', data: { ready: true } }),
  timeUp,
  award: (_state, winner) => accept({ type: 'GameEnded', data: { how: 'award', winners: [winner] } }),
  resume: (state) =>
    state.outcome ? new Course(state).add({ type: 'PlayResumed', data: {} }).settle().events : [],
  evolve,

  view,
  reveal: (_after, event, viewer) => (isShown(event, viewer) ? event : undefined),
  hasSecrets: (state) => (state.hasSecrets || keepsSpiesSecret(state)) && !state.outcome,
  // An order is withdrawn, never undone: a rewound log would look as if it held no secret.
  isFinal: () => true,
  figures: (state) =>
    state.seats.map((side) => ({
      side,
      figures: { centres: centreCount(state, side), units: unitCount(state, side) },
    })),
  hasOpenFigures: true,
  isChatOpen: ({ position }) => kindOf(position.phase) !== 'retreat',
  allowsSpying: ({ spying }) => spying === true,
  outline: outlineOf,

  waitingOn: awaitedPowers,
  inPlay: activePowers,
  mayReturn: (state) => state.disorder.filter((power) => !isEliminated(state, power)),
  phase: ({ outcome, position }) => (outcome ? 'over' : position.phase),
  phaseSeconds,
  turn: ({ position, board }) => yearOf(position.phase) - board.firstYear + 1,
  outcome: ({ outcome }) => outcome ?? undefined,
};

function start({ sides, options }: Setup<DiplomacyOptions>): readonly DiplomacyEvent[] {
  const position = startOf(options);
  if (!position.ok) throw new RangeError(position.detail);
  const data = {
    board: boardOf(options),
    rules: houseRulesOf(options),
    seats: sides,
    position: position.value,
  };
  const started = { type: 'GameStarted', data } as const;
  return [started, ...new Course(evolve(undefined, started)).settle().events];
}

function isShown({ type, data }: DiplomacyEvent, viewer: Viewer): boolean {
  switch (type) {
    case 'OrdersGiven':
    case 'OrdersWithdrawn':
    case 'PowerUpPlayed':
    case 'PowerUpWithdrawn':
      return viewer.includes(data.power);
    case 'Spied':
      return isKnownTo(data, viewer);
    default:
      return true;
  }
}

function view(state: DiplomacyState, viewer: Viewer): DiplomacyView {
  const { board, rules, seats, position, ready, disorder, drawVotes, recent, outcome } = state;
  const orders = Object.fromEntries(viewer.map((power) => [power, state.orders[power] ?? []]));
  const extras = {
    ...viewExtras(state, viewer),
    ...(outcome && state.awarded && { awarded: state.awarded }),
  };
  return { board, rules, seats, position, orders, ready, disorder, drawVotes, recent, outcome, ...extras };
}

function phaseSeconds({ position, rules }: DiplomacyState, turnSeconds: number): number {
  switch (kindOf(position.phase)) {
    case 'movement':
      return turnSeconds;
    case 'retreat':
      return phaseSecondsOf(rules.retreatSeconds, turnSeconds, SHARE.retreat);
    case 'adjustment':
      return phaseSecondsOf(rules.winterSeconds, turnSeconds, SHARE.winter);
  }
}
