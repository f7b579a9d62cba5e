import type { Board, Border, Power, Province } from '../../board/board';
import { OWN_MAP } from '../../board/boards';
import { calendarFrom, readYear } from '../../board/calendar';
import type { MapFile, PowerEntry, ProvinceEntry } from './map-file';
import { type Exits, Survey, unitFrom } from './survey';

/** The board of a file that `readMap` has passed. */
export function boardFrom(file: MapFile): Board {
  const { name, powers, provinces, centresToWin } = file;
  const { exits } = new Survey(file);
  return {
    id: OWN_MAP,
    name,
    powers: powers.map(powerFrom),
    provinces: provinces.map((province) => provinceFrom(province, powers)),
    borders: { army: bordersIn(exits.army), fleet: bordersIn(exits.fleet) },
    ...calendarFrom(readYear(file.firstYear)),
    units: powers.flatMap((power) => power.units.flatMap((text) => unitFrom(power, text) ?? [])),
    centresToWin,
  };
}

function powerFrom({ id, name, adjective, colour }: PowerEntry): Power {
  return { id, name, adjective, ...(colour && { colour }) };
}

function provinceFrom(entry: ProvinceEntry, powers: readonly PowerEntry[]): Province {
  const { id, name, terrain, centre, aliases, at } = entry;
  const home = powers.find(({ homes }) => homes.includes(id))?.id;
  const extras = { ...(centre && { centre }), ...(home && { home }), ...(aliases && { aliases }) };
  return { id, name, terrain, ...extras, ...(at && { at }) };
}

/** A file gives each border from both sides, and a board gives it once. */
function bordersIn(exits: Exits): Border[] {
  return [...exits].flatMap(([from, places]) =>
    places.filter((to) => from < to).map((to): Border => [from, to]),
  );
}
