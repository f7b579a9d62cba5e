import { CLOCK, HOST } from '@annales/engine';
import { provinceOf } from '../../board/board';
import { MAP_LIMITS, type PowerEntry } from './map-file';
import { repeatsIn, type Survey, unitFrom } from './survey';

const ID = /^[a-z][a-z0-9-]{0,23}$/;

export function* powerFaults(survey: Survey): Generator<string> {
  const { powers } = survey.file;
  for (const field of ['id', 'name', 'colour'] as const) {
    const given = powers.flatMap((power) => power[field]?.toLowerCase() ?? []).filter(Boolean);
    for (const value of repeatsIn(given)) yield `More than one power has the ${field} "${value}".`;
  }
  for (const power of powers) {
    const faults = [...idFaults(power), ...homeFaults(survey, power), ...unitFaults(survey, power)];
    for (const fault of faults) yield `${power.id}: ${fault}`;
  }
  const homes = powers.flatMap((power) => power.homes);
  for (const id of repeatsIn(homes)) yield `${id}: it is listed as a home centre more than once.`;
  const units = powers.flatMap((power) => power.units.flatMap((text) => unitFrom(power, text) ?? []));
  for (const id of repeatsIn(units.map(({ at }) => provinceOf(at))))
    yield `${id}: more than one unit starts there.`;
}

function* idFaults({ id }: PowerEntry): Generator<string> {
  if (!ID.test(id))
    yield 'a power needs an "id" of up to 24 of the letters a to z, digits or hyphens, beginning with a letter.';
  // A log names its actors by these words, and tables of powers are plain objects.
  else if (id === HOST || id === CLOCK || id in Object.prototype)
    yield 'Annales keeps this word for itself. Give the power another "id".';
}

function* homeFaults(survey: Survey, { homes }: PowerEntry): Generator<string> {
  if (homes.length === 0) yield 'it has no home centre. List at least one in "homes".';
  for (const home of homes) {
    const province = survey.provinceAt(home);
    if (province?.id !== home) yield `its home centre ${home} is missing from the provinces.`;
    else if (!province.centre) yield `its home ${home} is not a supply centre. Give it "centre": true.`;
  }
}

function* unitFaults(survey: Survey, power: PowerEntry): Generator<string> {
  if (power.units.length === 0) yield 'it has no unit. List at least one in "units".';
  for (const text of power.units) {
    const unit = unitFrom(power, text);
    const bar = unit ? survey.barOn(unit.kind, unit.at) : 'a unit is written like "A PAR" or "F STP/SC"';
    if (bar) yield `it starts with "${text}", but ${bar}.`;
  }
}

export function* victoryFaults({ file, provinces }: Survey): Generator<string> {
  const { centresToWin, powers } = file;
  const centres = provinces.filter(({ centre }) => centre).length;
  const needs = `The map: a win takes ${centresToWin} centres ("centresToWin")`;
  if (centres > MAP_LIMITS.centres)
    yield `The map: it has ${centres} supply centres, and may have ${MAP_LIMITS.centres}.`;
  if (centresToWin > centres) yield `${needs}, but there are only ${centres}.`;
  for (const { id, homes } of powers) {
    if (homes.length >= centresToWin) yield `${needs}, and ${id} starts with ${homes.length}.`;
  }
}
