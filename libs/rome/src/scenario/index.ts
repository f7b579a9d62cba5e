export { SCENARIO_LIMITS } from './figures';
export { battleOf, readScenario, scenarioOf } from './scenario';
export type { Scenario, ScenarioArmy } from './schema';
export type { ScenarioSquad } from './squads';
export type { ScenarioUnit } from './units';
