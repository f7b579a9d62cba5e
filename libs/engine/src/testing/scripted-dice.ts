import type { Dice } from '../dice/dice';

export interface Script {
  fractions?: number[];
  picks?: number[];
  normals?: number[];
}

/** Dice that give what the test wrote down, and fail the test when it wrote too little. */
export function scriptedDice(script: Script = {}): Dice & { unused(): Required<Script> } {
  const left = {
    fractions: [...(script.fractions ?? [])],
    picks: [...(script.picks ?? [])],
    normals: [...(script.normals ?? [])],
  };
  const next = (kind: keyof Script) => {
    const roll = left[kind].shift();
    if (roll === undefined) throw new Error(`The script has run out of ${kind}.`);
    return roll;
  };
  return {
    fraction: () => next('fractions'),
    below: (count) => (count === 1 ? 0 : next('picks')),
    normal: () => next('normals'),
    unused: () => left,
  };
}
