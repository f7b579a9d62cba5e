import { type Refusal, refuse } from '@annales/engine';
import { isObject } from './entry';
import type { MapFile } from './map-file';
import { powerFaults, victoryFaults } from './power-faults';
import { provinceFaults } from './province-faults';
import { reachFaults } from './reach-faults';
import { Survey } from './survey';
import { tidy } from './tidy';

export type MapReading =
  { readonly ok: true; readonly value: MapFile } | (Refusal & { readonly faults: readonly string[] });

/** The JSON of a map file, tidied, or else every fault that it has. */
export function readMap(json: unknown): MapReading {
  if (!isObject(json)) return refusal(['A map is an object in { }, with a name, powers and provinces.']);
  const faults: string[] = [];
  const file = tidy(json, faults);
  // Without provinces, all that the powers name would seem to be missing.
  if (file.provinces.length > 0) {
    const survey = new Survey(file);
    for (const check of [provinceFaults, reachFaults, powerFaults, victoryFaults])
      faults.push(...check(survey));
  }
  return faults.length > 0 ? refusal(faults) : { ok: true, value: file };
}

function refusal(faults: readonly string[]): MapReading {
  const numbered = faults.map((fault, index) => `(${index + 1}) ${fault}`).join(' ');
  const detail = faults.length > 1 ? `It has ${faults.length} faults. ${numbered}` : faults.join('');
  return { ...refuse('bad-map', detail), faults };
}
