import { type Area, type Board, Geography, mapNameOf } from '@annales/diplomacy';
import type { Realm } from '../../map';
import { colourIn, type Power } from './powers';

export type Owners = Readonly<Partial<Record<string, Power>>>;

const BEIGE = '#c9a45c';

/** The provinces that the standard board prints in a power's colour, though they have no centre to own. */
const HINTERLANDS: Readonly<Record<Power, readonly string[]>> = {
  austria: ['BOH', 'GAL', 'TYR'],
  england: ['CLY', 'WAL', 'YOR'],
  france: ['BUR', 'GAS', 'PIC'],
  germany: ['PRU', 'RUH', 'SIL'],
  italy: ['APU', 'PIE', 'TUS'],
  russia: ['FIN', 'LVN', 'UKR'],
  turkey: ['ARM', 'SYR'],
};

/** On any other board, a hinterland lies beside two or more homes, all of one power. */
function nativeOf(board: Board, { id, centre, neighbours }: Area): Power | undefined {
  if (mapNameOf(board) === 'standard')
    return Object.keys(HINTERLANDS).find((power) => HINTERLANDS[power]?.includes(id));
  const homes = neighbours.flatMap(({ home }) => home ?? []);
  return !centre && homes.length > 1 && new Set(homes).size === 1 ? homes[0] : undefined;
}

/** A hinterland keeps its colour while its power owns a centre beside it. */
function holderOf(board: Board, area: Area, owners: Owners): Power | undefined {
  const native = nativeOf(board, area);
  return owners[area.id] ?? (area.neighbours.some(({ id }) => owners[id] === native) ? native : undefined);
}

/** Sorts the lands by colour. Each unowned land stands alone, so that it shows as a country. */
export function realmsOf(board: Board, owners: Owners): Realm[] {
  const lands = Geography.of(board).areas.filter(({ terrain }) => terrain !== 'sea');
  const heldBy = (power?: Power): string[] =>
    lands.filter((land) => holderOf(board, land, owners) === power).map(({ id }) => id);
  return [
    ...board.powers.map(({ id }) => ({ colour: colourIn(board, id), regions: heldBy(id), neutral: false })),
    ...heldBy(undefined).map((land) => ({ colour: BEIGE, regions: [land], neutral: false })),
  ];
}
