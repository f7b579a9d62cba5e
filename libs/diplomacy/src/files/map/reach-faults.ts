import { reachFrom } from '@annales/atlas';
import { type Place, provinceOf, type UnitKind } from '../../board/board';
import { KINDS, type Survey, unitFrom } from './survey';

/** Finds the provinces that lie apart from the rest, and those to which no unit could ever come. */
export function* reachFaults(survey: Survey): Generator<string> {
  const mainland = largestPartOf(survey);
  const visited = visitedIn(survey);
  for (const { id } of survey.provinces) {
    if (!mainland.has(id))
      yield `${id}: it is unreachable, as no border leads to it from the rest of the map.`;
    // With nowhere to start from, the fault lies with the powers.
    else if (visited.size > 0 && !visited.has(id))
      yield `${id}: it is unreachable, as no army or fleet could ever get there.`;
  }
}

function largestPartOf(survey: Survey): Set<string> {
  const neighbours = new Map(survey.provinces.map(({ id }): [string, string[]] => [id, []]));
  for (const [from, places] of KINDS.flatMap((kind) => [...survey.exits[kind]])) {
    for (const to of places.filter((place) => survey.provinceAt(place)))
      neighbours.get(provinceOf(from))?.push(provinceOf(to));
  }
  return survey.provinces
    .map(({ id }) => reachFrom(id, (here) => neighbours.get(here) ?? []))
    .reduce((largest, part) => (part.size > largest.size ? part : largest), new Set());
}

function visitedIn(survey: Survey): Set<string> {
  const fleets = reachOf(survey, 'fleet', (place) => survey.exits.fleet.get(place) ?? []);
  const isSailed = (place: Place): boolean =>
    survey.provinceAt(place)?.terrain === 'sea' && fleets.has(place);
  const armies = reachOf(survey, 'army', (id) => {
    const bySea = fleetNeighboursOf(survey, id).filter((to) => isSailed(id) || isSailed(to));
    return [...(survey.exits.army.get(id) ?? []), ...bySea.map(provinceOf)];
  });
  return new Set([...fleets, ...armies].map(provinceOf));
}

function fleetNeighboursOf(survey: Survey, id: string): Place[] {
  const province = survey.provinceAt(id);
  const places = province ? survey.placesIn(province, 'fleet') : [];
  return places.flatMap((place) => survey.exits.fleet.get(place) ?? []);
}

/** From wherever such a unit starts, or could be built. */
function reachOf(survey: Survey, kind: UnitKind, stepsFrom: (place: Place) => readonly Place[]): Set<Place> {
  const starts = survey.file.powers.flatMap((power) => {
    const units = power.units.flatMap((text) => unitFrom(power, text) ?? []);
    const homes = power.homes.flatMap((home) => survey.provinceAt(home) ?? []);
    return [
      ...units.filter((unit) => unit.kind === kind).map(({ at }) => at),
      ...homes.flatMap((home) => survey.placesIn(home, kind)),
    ];
  });
  const open = new Set(starts.filter((place) => !survey.barOn(kind, place)));
  return new Set([...open].flatMap((start) => [...reachFrom(start, stepsFrom)]));
}
