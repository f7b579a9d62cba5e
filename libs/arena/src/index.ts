/**
 * How a battle becomes a game. A worker runs the soldiers' code on the field that a seed lays, and returns a
 * `PlayedBattle`. A game of `arena` is started with the same settings and seed, for red and blue, and given
 * `ordersFor(battle)`. `decide` checks each recorded action and rolls the blows from the seed, as the worker did,
 * and writes one event a round. So a replay, and a verification, run nobody's code.
 */
export { type Action, FOULS } from './api/actions';
export type { BoardFollower } from './api/board';
export type { SoldierClass } from './api/troop';
export { arena } from './arena';
export {
  type Army,
  type Attributes,
  BUILT_IN_MINDS,
  type BuiltInMind,
  type ByTeam,
  byTeam,
  isBuiltIn,
  type Team,
  TEAMS,
} from './battle/army';
export {
  ATTRIBUTE_CONSTANTS,
  ATTRIBUTES,
  attributesOf,
  checkAttributes,
  isInRange,
} from './battle/attributes';
export { Battle, type Combatant, TEAM_CODES } from './battle/battle';
export { type Ending, tellEnding } from './battle/ending';
export { fightOut, type Mind, mindOf, takeTurn } from './battle/minds';
export { type Rules, rulesFor } from './battle/rules';
export { battleFrom, fieldFrom, luckFrom } from './battle/seeded';
export { type Forfeit, isForfeit, RULE_TEXTS, type ViolationCount } from './battle/violations';
export { colOf, type Field, rowOf, type Square } from './field/field';
export { layField } from './field/lay-field';
export { readSettings, type Settings, SETTINGS, USUAL_SETTINGS } from './field/settings';
export { evolve } from './game/evolve';
export { type ArenaEvent, ordersFor, type Round } from './game/messages';
export { type ArenaOptions, LONGEST_SEED, readSeed } from './game/options';
export { Recorder } from './game/recorder';
export { type ArenaState, kindOf, standing } from './game/state';
export { type Attack, type Turn, turnsOf } from './game/turns';
export { BOUT_ALLOWANCE, hasOverspent, type Spending } from './series/allowance';
export { type Bout, boutOf, CONTEST, entryTeam, rivalTeam, winsContest } from './series/contest';
export {
  type BattleResult,
  type Fighter,
  type PlayedBattle,
  type Remark,
  SOLDIER_LIMITS,
  type SoldierCheck,
  type SoldierFault,
  tellFault,
} from './series/report';
export { seedOfBattle, type Series, type Tally, tallyOf, type WinRate, winRate } from './series/series';
export { BUILT_IN_CLASSES, builtInArmy, builtInMind } from './soldiers/built-in';
