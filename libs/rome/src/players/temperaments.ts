import type { UnitClass } from '../content/unit-type';

export interface Temperament {
  /** Taken off the least chance at which it will fight. */
  readonly daring: number;
  /** Multiplies what it makes of a threat. */
  readonly wariness: number;
  /** Added to the years that it will save for, where gold can win. */
  readonly thrift: number;
  /** The arm that it recruits when the choice is close. */
  readonly favours: UnitClass;
}

const STEADY = { daring: 0, wariness: 1, thrift: 0 };
const FIERCE = { daring: 0.08, wariness: 0.8, thrift: -2 };
const WARY = { daring: -0.06, wariness: 1.25, thrift: 0 };
const MERCANTILE = { daring: -0.03, wariness: 1, thrift: 3 };

const TEMPERAMENTS: Readonly<Record<string, Temperament>> = {
  romans: { ...STEADY, favours: 'infantry' },
  carthaginians: { ...MERCANTILE, favours: 'elephant' },
  gauls: { ...FIERCE, favours: 'infantry' },
  britons: { ...WARY, favours: 'chariot' },
  spanish: { ...WARY, favours: 'infantry' },
  numidians: { ...FIERCE, favours: 'cavalry' },
  egyptians: { ...MERCANTILE, favours: 'infantry' },
  seleucids: { ...STEADY, favours: 'elephant' },
  pontus: { ...STEADY, favours: 'chariot' },
  armenians: { ...WARY, favours: 'cavalry' },
  parthians: { ...STEADY, favours: 'cavalry' },
  germanics: { ...FIERCE, favours: 'infantry' },
  greeks: { ...MERCANTILE, favours: 'infantry' },
  macedonians: { ...STEADY, favours: 'cavalry' },
  thracians: { ...FIERCE, favours: 'infantry' },
  dacians: { ...WARY, favours: 'infantry' },
};

export function temperamentOf(faction: string): Temperament {
  const temperament = TEMPERAMENTS[faction];
  if (!temperament) throw new RangeError(`No seat can play "${faction}".`);
  return temperament;
}
