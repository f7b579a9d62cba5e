export { battleOf, readScenario, scenarioOf } from './scenario';
export { type Scenario, SCENARIO_LIMITS, type ScenarioArmy, type ScenarioUnit } from './schema';
