import { Entry, isObject, quoted } from './entry';
import { FIELDS } from './fields';
import { type CoastLists, COASTS, type MapFile, type PowerEntry, type ProvinceEntry } from './map-file';

const USUAL_FIRST_YEAR = 1901;

/** Reads a file into its shape as far as it can, with stand-ins for what is wrong, and adds to `faults`. */
export function tidy(json: object, faults: string[]): MapFile {
  const entry = new Entry(json);
  const name = entry.required('name', FIELDS.name) ?? '';
  const year = entry.optional('firstYear', FIELDS.year) ?? USUAL_FIRST_YEAR;
  const centresToWin = entry.optional('centresToWin', FIELDS.count);
  const listedPowers = entry.required('powers', FIELDS.powers) ?? [];
  const listedProvinces = entry.required('provinces', FIELDS.provinces) ?? [];
  faults.push(...entry.faultsAt('The map'));

  const powers = tidyEach(listedPowers, 'Power', tidyPower, faults);
  const provinces = tidyEach(listedProvinces, 'Province', tidyProvince, faults);
  return {
    name,
    firstYear: year < 0 ? `${-year} BC` : year,
    centresToWin: centresToWin ?? majorityOf(provinces),
    powers,
    provinces,
  };
}

function majorityOf(provinces: readonly ProvinceEntry[]): number {
  return Math.floor(provinces.filter(({ centre }) => centre).length / 2) + 1;
}

/** One that has no id is left out, as nothing can refer to it. */
function tidyEach<Tidied extends { readonly id: string }>(
  list: readonly unknown[],
  noun: string,
  tidyOne: (entry: Entry, faults: string[]) => Tidied,
  faults: string[],
): Tidied[] {
  return list.flatMap((json, index) => {
    const numbered = `${noun} ${index + 1}`;
    if (!isObject(json)) {
      faults.push(`${numbered}: it must be an object in { }, not ${quoted(json)}.`);
      return [];
    }
    const entry = new Entry(json);
    const tidied = tidyOne(entry, faults);
    faults.push(...entry.faultsAt(tidied.id || numbered));
    return tidied.id ? [tidied] : [];
  });
}

function idFrom(name: string): string {
  const plain = name.normalize('NFKD').replaceAll(/\p{M}/gu, '').toLowerCase();
  return plain.match(/[a-z0-9]+/g)?.join('-') ?? plain;
}

function tidyPower(entry: Entry): PowerEntry {
  const id = entry.optional('id', FIELDS.powerId);
  const name = entry.required('name', FIELDS.shortName) ?? '';
  const adjective = entry.optional('adjective', FIELDS.shortName) ?? name;
  const colour = entry.optional('colour', FIELDS.colour);
  const homes = entry.optional('homes', FIELDS.codes) ?? [];
  const units = (entry.optional('units', FIELDS.units) ?? []).map((unit) =>
    unit.replace(/^(?:(A)RMY|(F)LEET) /, '$1$2 '),
  );
  return { id: id ?? idFrom(name), name, adjective, ...(colour && { colour }), homes, units };
}

function tidyProvince(entry: Entry, faults: string[]): ProvinceEntry {
  const id = entry.required('id', FIELDS.code) ?? '';
  const name = entry.required('name', FIELDS.name) ?? id;
  const terrain = entry.required('terrain', FIELDS.terrain);
  const centre = entry.optional('centre', FIELDS.flag);
  const aliases = entry.optional('aliases', FIELDS.aliases) ?? [];
  const army = entry.optional('army', FIELDS.codes) ?? [];
  const fleet = isObject(entry.peek('fleet'))
    ? tidyCoasts(entry.optional('fleet', FIELDS.coasts) ?? {}, id, faults)
    : (entry.optional('fleet', FIELDS.codes) ?? []);
  const at = entry.optional('at', FIELDS.position);
  const hasFleet = Object.keys(fleet).length > 0;
  return {
    id,
    name,
    // This stand-in agrees with the lists, and so leads to no further faults.
    terrain: terrain ?? (hasFleet ? 'coast' : 'land'),
    ...(centre && { centre }),
    ...(aliases.length > 0 && { aliases }),
    ...(army.length > 0 && { army }),
    ...(hasFleet && { fleet }),
    ...(at && { at }),
  };
}

function tidyCoasts(json: object, id: string, faults: string[]): CoastLists {
  const entry = new Entry(json);
  const lists = COASTS.flatMap((coast) => {
    const places = entry.optional(coast, FIELDS.codes);
    return places ? [[coast, places] as const] : [];
  });
  faults.push(...entry.faultsAt(`${id}, "fleet"`));
  return Object.fromEntries(lists);
}
