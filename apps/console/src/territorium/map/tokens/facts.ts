import { colourName, optionInForce, type Colour, type Land, type Option } from '@annales/territorium';

export type Sight = 'clear' | 'stale' | 'unknown';

/** What the map tells of a territory. They are plain values, so a marker renders again only when one changes. */
export interface Facts {
  readonly id: string;
  readonly name: string;
  readonly sight: Sight;
  readonly owner: Colour | null;
  readonly units: number;
  /** Known only to its owner. */
  readonly option?: Option;
  readonly hasActed?: boolean;
  readonly fortified?: boolean;
  readonly lastSeen?: number;
}

const DOINGS: Readonly<Record<Option, string>> = {
  move: 'has moved',
  attack: 'has attacked',
  defend: 'defending',
  train: 'training',
  vision: 'keeping watch',
};

export function factsOf({ id, name }: Pick<Facts, 'id' | 'name'>, land: Land | undefined): Facts {
  if (!land || land.kind === 'unknown') return { id, name, sight: 'unknown', owner: null, units: 0 };
  const held = { id, name, owner: land.owner, units: land.units };
  if (land.kind === 'own') {
    return { ...held, sight: 'clear', option: optionInForce(land), hasActed: land.taken !== null };
  }
  const { fortified, lastSeen } = land;
  return lastSeen === null
    ? { ...held, fortified, sight: 'clear' }
    : { ...held, fortified, sight: 'stale', lastSeen };
}

export function describe({ name, sight, owner, units, option, fortified, lastSeen }: Facts): string {
  if (sight === 'unknown') return `${name}, unexplored`;
  const parts = [
    name,
    owner ? colourName(owner) : 'unclaimed',
    (owner !== null || units > 0) && `${units} ${units === 1 ? 'unit' : 'units'}`,
    option && DOINGS[option],
    fortified && 'fortified',
    lastSeen !== undefined && `last seen on turn ${lastSeen}`,
  ];
  return parts.filter(Boolean).join(', ');
}
