import { type Place, provinceOf, type UnitKind } from '../../board/board';
import { isCoastWord, keyOfName } from '../../orders/gazetteer';
import { isOrderWord } from '../../orders/vocabulary';
import { isList, MAP_LIMITS, type ProvinceEntry } from './map-file';
import { KINDS, repeatsIn, type Survey } from './survey';

const CODE = /^[A-Z][A-Z0-9]{1,4}$/;

export function* provinceFaults(survey: Survey): Generator<string> {
  const codes = survey.file.provinces.map(({ id }) => id);
  for (const id of repeatsIn(codes)) yield `${id}: more than one province has this code.`;
  yield* nameFaults(survey.provinces);
  for (const province of survey.provinces) {
    for (const fault of [...codeFaults(province), ...terrainFaults(province)])
      yield `${province.id}: ${fault}`;
    for (const kind of KINDS) {
      for (const from of survey.placesIn(province, kind)) yield* borderFaults(survey, kind, from);
    }
  }
}

function* codeFaults({ id }: ProvinceEntry): Generator<string> {
  const word = id.toLowerCase();
  if (!CODE.test(id)) yield 'a code has 2 to 5 of the letters A to Z or digits, and begins with a letter.';
  else if (isOrderWord(word) || isCoastWord(word))
    yield `"${word}" is a word in orders. Choose another code.`;
}

/** A typed order must be able to tell any two provinces apart. */
function* nameFaults(provinces: readonly ProvinceEntry[]): Generator<string> {
  const owners = new Map(provinces.map(({ id }) => [id.toLowerCase(), id]));
  for (const { id, name, aliases = [] } of provinces) {
    for (const written of [name, ...aliases]) {
      const owner = owners.get(keyOfName(written)) ?? id;
      if (owner === id) owners.set(keyOfName(written), id);
      else yield `${id}: "${written}" already stands for ${owner}.`;
    }
  }
}

function* terrainFaults({ terrain, centre, army, fleet }: ProvinceEntry): Generator<string> {
  if (terrain === 'land' && fleet) yield 'it is inland, but has "fleet" neighbours. Is it a "coast"?';
  if (terrain === 'sea' && army) yield 'it is a sea, but has "army" neighbours.';
  if (terrain === 'sea' && centre) yield 'a sea cannot be a supply centre.';
  if (terrain === 'coast' && !fleet) yield 'it is a coast, but has no "fleet" neighbours. Is it "land"?';
  if (!fleet || isList(fleet)) return;
  const lists = Object.values(fleet);
  if (terrain === 'sea') yield 'a sea has no coasts. Give "fleet" as one list.';
  else if (lists.length === 1) yield 'it names only one coast. Give "fleet" as one list.';
  if (lists.some((places) => places.length === 0)) yield 'each of its coasts needs a neighbour.';
  if (lists.flat().length > MAP_LIMITS.listed)
    yield `its coasts may list ${MAP_LIMITS.listed} neighbours in all.`;
}

function* borderFaults(survey: Survey, kind: UnitKind, from: Place): Generator<string> {
  // That it has such a list at all is a fault of its terrain.
  if (survey.barOn(kind, from)) return;
  const listed = survey.exits[kind].get(from) ?? [];
  for (const to of repeatsIn(listed)) yield `${from}: "${kind}" lists ${to} twice.`;
  for (const to of new Set(listed)) {
    const bar = survey.barOn(kind, to);
    if (provinceOf(to) === provinceOf(from)) yield `${from}: "${kind}" lists the province itself.`;
    else if (bar) yield `${from}: "${kind}" lists ${to}, but ${bar}.`;
    else if (!survey.exits[kind].get(to)?.includes(from))
      yield `${from}: its ${kind} border with ${to} is one-way, as ${to} does not list ${from}.`;
  }
}
