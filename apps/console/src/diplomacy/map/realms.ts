import { EUROPE_REGIONS } from '@annales/atlas';
import type { Realm } from '../../map';
import { POWER_COLOURS, POWERS, type Power } from './powers';

export type Owners = Readonly<Partial<Record<string, Power>>>;

const BEIGE = '#c9a45c';

/** The provinces that the board prints in a power's colour, though they have no centre to own. */
const HINTERLANDS: Readonly<Record<Power, readonly string[]>> = {
  austria: ['BOH', 'GAL', 'TYR'],
  england: ['CLY', 'WAL', 'YOR'],
  france: ['BUR', 'GAS', 'PIC'],
  germany: ['PRU', 'RUH', 'SIL'],
  italy: ['APU', 'PIE', 'TUS'],
  russia: ['FIN', 'LVN', 'UKR'],
  turkey: ['ARM', 'SYR'],
};

/** A hinterland keeps its colour while its power owns a centre beside it. */
function holderOf(province: string, owners: Owners): Power | undefined {
  const native = POWERS.find((power) => HINTERLANDS[power].includes(province));
  const neighbours = EUROPE_REGIONS.find(({ id }) => id === province)?.neighbours ?? [];
  return owners[province] ?? (neighbours.some((other) => owners[other] === native) ? native : undefined);
}

/** Sorts `lands` by colour. Each unowned land stands alone, so that it shows as a country. */
export function realmsOf(lands: readonly string[], owners: Owners): Realm[] {
  const heldBy = (power?: Power): string[] => lands.filter((land) => holderOf(land, owners) === power);
  return [
    ...POWERS.map((power) => ({ colour: POWER_COLOURS[power], regions: heldBy(power), neutral: false })),
    ...heldBy(undefined).map((land) => ({ colour: BEIGE, regions: [land], neutral: false })),
  ];
}
