import { readScenario, type Scenario } from '@annales/rome/scenario';
import { type Draft, draftOf } from './draft';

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

/** Elephants sweep privates away, so as squads the Romans are seasoned enough to keep it even. */
const ROMAN_RANKS: Readonly<Record<string, string>> = {
  legionaries: 'Sergeant',
  hastati: 'Corporal',
  velites: 'Corporal',
  equites: 'Sergeant',
};

function scenarioFrom(written: object): Scenario {
  const scenario = readScenario(written);
  if (!scenario.ok) throw new Error(scenario.detail);
  return scenario.value;
}

export function firstScenario(): Scenario {
  return scenarioFrom(ZAMA);
}

/** The first scenario, with its squads ready for when the rules are changed. */
export function firstDraft(): Draft {
  const seasoned = ZAMA.attacker.units.map((unit) => ({ ...unit, rank: ROMAN_RANKS[unit.type] }));
  const asSquads = draftOf(scenarioFrom({ ...ZAMA, resolver: 'veterans', attacker: { units: seasoned } }));
  return { ...asSquads, resolver: firstScenario().resolver };
}
