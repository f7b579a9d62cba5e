import { readScenario, type Scenario } from '@annales/rome/scenario';

/** Rome against Carthage, as at Zama: close to even, and with most of the rules in play. */
const ZAMA = {
  attacker: {
    units: [
      { type: 'legionaries', count: 3 },
      { type: 'hastati', count: 2 },
      { type: 'velites' },
      { type: 'equites' },
    ],
  },
  defender: {
    units: [
      { type: 'war-elephants', count: 2 },
      { type: 'sacred-band', count: 2 },
      { type: 'scutarii', count: 2 },
      { type: 'numidian-cavalry' },
    ],
  },
};

export function firstScenario(): Scenario {
  const scenario = readScenario(ZAMA);
  if (!scenario.ok) throw new Error(scenario.detail);
  return scenario.value;
}
