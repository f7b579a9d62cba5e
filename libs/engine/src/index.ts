export { bestOf } from './best-of';
export { accept, type Checked, type Decision, pass, type Refusal, refuse } from './decision';
export { diceFromSeed } from './dice/cipher-dice';
export { type Dice, pick, shuffle } from './dice/dice';
export type {
  AnyGame,
  ComputerPlayer,
  ForeignFormat,
  Game,
  GameCommand,
  GameEvent,
  MessageOf,
  Move,
  Outcome,
  Setup,
  Side,
  SideFigures,
  Transcript,
  Viewer,
} from './game';
export {
  canonical,
  type Cause,
  CLOCK,
  type EngineEvent,
  eventOf,
  hashOf,
  useNativeSha256,
  HOST,
  isEngineEvent,
  type LogEntry,
} from './log/entry';
export { entryLine, headerLine, LOG_FORMAT } from './log/lines';
export {
  advance,
  BEFORE_THE_START,
  fold,
  type Position,
  pathOf,
  revealAll,
  type RevealedEvent,
} from './play/position';
export { findComputerPlayer, type Selfplay, selfplay, type SelfplayRequest } from './play/selfplay';
export { prepareSetup, sidesOnOffer, unknownOption } from './play/setup';
export { playCommand, resumeGame, startGame, type Step } from './play/steps';
export { logOf } from './play/transcribe';
export { awardTo, decideUndo, TIME_UP, UNDO } from './play/orders';
export { wellFormedBy } from './well-formed';
export { capitalised, counted, formatWhole, listed } from './words';
