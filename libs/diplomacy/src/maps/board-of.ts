import type { Region } from '@annales/atlas';
import { type Board, type Border, type Power, type Province, provinceOf, type Unit } from '../board/board';

/** What the map builder wrote, as JSON types it. */
interface Chart {
  readonly regions: readonly Region[];
  readonly passages: { readonly seas: readonly string[] } & Record<Unit['kind'], readonly string[][]>;
}

/** Its homes are the provinces where its units start. */
interface Nation extends Required<Omit<Power, 'id'>> {
  readonly armies: readonly string[];
  readonly fleets: readonly string[];
}

interface Design extends Omit<Board, 'powers' | 'provinces' | 'borders' | 'units'> {
  readonly nations: readonly Nation[];
  readonly neutralCentres: readonly string[];
}

const idOf = ({ name }: Nation): string => name.toLowerCase();

function unitsOf(nation: Nation): Unit[] {
  const power = idOf(nation);
  return [
    ...nation.armies.map((at): Unit => ({ power, kind: 'army', at })),
    ...nation.fleets.map((at): Unit => ({ power, kind: 'fleet', at })),
  ];
}

function terrainOf(id: string, { seas, fleet }: Chart['passages']): Province['terrain'] {
  if (seas.includes(id)) return 'sea';
  return fleet.flat().some((place) => provinceOf(place) === id) ? 'coast' : 'land';
}

function bordersOf(passages: readonly string[][]): Border[] {
  return passages.map(([one = '', other = '']) => [one, other]);
}

/** Sets powers and centres on a built map, so that the rules' borders are the very ones that are drawn. */
export function boardOf({ regions, passages }: Chart, { nations, neutralCentres, ...facts }: Design): Board {
  const units = nations.flatMap(unitsOf);
  const provinces = regions.map(({ id, name }): Province => {
    const home = units.find(({ at }) => provinceOf(at) === id)?.power;
    const isCentre = home !== undefined || neutralCentres.includes(id);
    return {
      id,
      name,
      terrain: terrainOf(id, passages),
      ...(isCentre && { centre: true }),
      ...(home && { home }),
    };
  });
  return {
    ...facts,
    powers: nations.map((nation) => {
      const { name, adjective, colour } = nation;
      return { id: idOf(nation), name, adjective, colour };
    }),
    provinces: provinces.sort((one, other) => (one.id < other.id ? -1 : 1)),
    borders: { army: bordersOf(passages.army), fleet: bordersOf(passages.fleet) },
    units,
  };
}
