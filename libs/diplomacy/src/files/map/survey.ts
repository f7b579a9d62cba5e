import { type Place, provinceOf, type Unit, type UnitKind } from '../../board/board';
import { isList, type MapFile, type PowerEntry, type ProvinceEntry } from './map-file';

export const KINDS = ['army', 'fleet'] as const;

export type Exits = ReadonlyMap<Place, readonly Place[]>;

/** Nothing, for a text that is not like `A PAR`. */
export function unitFrom({ id: power }: PowerEntry, text: string): Unit | undefined {
  const [, letter, at] = /^([AF]) (\S+)$/.exec(text) ?? [];
  return at === undefined ? undefined : { power, kind: letter === 'A' ? 'army' : 'fleet', at };
}

function fleetExitsOf({ id, fleet = [] }: ProvinceEntry): (readonly [Place, readonly Place[]])[] {
  if (isList(fleet)) return [[id, fleet]];
  return Object.entries(fleet).map(([coast, places]) => [`${id}/${coast}`, places]);
}

/** What a map file says, indexed, whether or not it makes sense. Of two provinces with one code, the first counts. */
export class Survey {
  readonly provinces: readonly ProvinceEntry[];
  readonly exits: Readonly<Record<UnitKind, Exits>>;
  private readonly byId: ReadonlyMap<string, ProvinceEntry>;

  constructor(readonly file: MapFile) {
    this.byId = new Map(file.provinces.toReversed().map((province) => [province.id, province]));
    this.provinces = file.provinces.filter((province) => this.byId.get(province.id) === province);
    this.exits = {
      army: new Map(this.provinces.map(({ id, army = [] }) => [id, army])),
      fleet: new Map(this.provinces.flatMap(fleetExitsOf)),
    };
  }

  provinceAt(place: Place): ProvinceEntry | undefined {
    return this.byId.get(place) ?? this.byId.get(provinceOf(place));
  }

  /** The province itself, or for a fleet, each of its coasts. */
  placesIn(province: ProvinceEntry, kind: UnitKind): Place[] {
    return kind === 'army' ? [province.id] : fleetExitsOf(province).map(([place]) => place);
  }

  /** Why such a unit could never be at a place, if it could not. It ends a sentence. */
  barOn(kind: UnitKind, place: Place): string | undefined {
    const province = this.provinceAt(place);
    if (!province) return `there is no province ${provinceOf(place)}`;
    const { id, terrain } = province;
    if (kind === 'army' && terrain === 'sea') return `${id} is a sea, where no army can go`;
    if (kind === 'fleet' && terrain === 'land') return `${id} is inland, where no fleet can go`;
    const places = this.placesIn(province, kind);
    return places.includes(place) ? undefined : `it must be written ${places.join(' or ')}`;
  }
}

/** Each thing that comes more than once, once. */
export function repeatsIn(list: readonly string[]): string[] {
  return [...new Set(list.filter((item, index) => list.indexOf(item) !== index))];
}
