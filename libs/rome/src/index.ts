export * from './battle/account';
export { MOST_ENGAGEMENTS } from './battle/basic/basic';
export { moraleCostOf, VERY_HIGH_TAX_MORALE } from './battle/basic/hardships';
export * from './battle/battle';
export { fightBattle, type FoughtBattle } from './battle/fight';
export { type Odds, oddsOf, SPREAD_BANDS } from './battle/odds';
export { RESOLVERS, rulesOf } from './battle/resolvers';
export * from './campaign/campaign';
export type { RomeCommand, RomeOrders } from './campaign/commands';
export { whyNot } from './campaign/decide';
export type { DataOf, RomeEvent } from './campaign/events';
export { evolve } from './campaign/evolve';
export { type Content, factionName, provinceName, regionOf, rosterOf, unitTypeOf } from './content/content';
export { type FactionDesign, FACTIONS, INDEPENDENTS } from './content/factions';
export * from './content/unit-type';
export { UNIT_DESIGNS } from './content/units';
export { incomeOf, nextRevenue, TAX_EFFECTS, TAX_LEVELS, type TaxLevel, wealthOf } from './economy/tax';
export { battleFor, type InvasionPlan, planInvasion } from './invasion/plan';
export { STEP_COST } from './movement/movement-points';
export { type Destination, farReachOf, type LongMarch, reachOf } from './movement/reach';
export { advise } from './players/adviser';
export { temperamentOf } from './players/temperaments';
export { recruitUnit, TRAINING_SLOTS } from './recruitment/training';
export { rome } from './rome';
export { type RomeOptions, START_NAMES, type StartName } from './setup/options';
export { yearOf } from './turns/calendar';
export { MOST_YEARS_SKIPPED } from './turns/turn';
export { BASIC_GOALS, type BasicGoal, basicGoalsIn, type Goal, GOALS, goalTitle } from './victory/goal';
export {
  rivalsCloseToVictory,
  type Standing,
  standingOf,
  TREASURY_GOAL,
  WEALTH_GOAL,
} from './victory/standing';
export { isOver } from './victory/victory';
export type * from './campaign/ledgers';
