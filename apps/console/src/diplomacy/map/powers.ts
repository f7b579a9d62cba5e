export const POWERS = ['austria', 'england', 'france', 'germany', 'italy', 'russia', 'turkey'] as const;

export type Power = (typeof POWERS)[number];

/** The rules know a power only by its id. */
export function asPower(id: string): Power {
  const power = POWERS.find((known) => known === id);
  if (!power) throw new RangeError(`The map has no power "${id}".`);
  return power;
}

export const powerName = (id: string): string => POWER_NAMES[asPower(id)];

export const POWER_NAMES: Readonly<Record<Power, string>> = {
  austria: 'Austria',
  england: 'England',
  france: 'France',
  germany: 'Germany',
  italy: 'Italy',
  russia: 'Russia',
  turkey: 'Turkey',
};

export const POWER_COLOURS: Readonly<Record<Power, string>> = {
  austria: '#c8372d',
  england: '#2a38b8',
  france: '#1c86f2',
  germany: '#55504b',
  italy: '#3d963f',
  russia: '#a45cc0',
  turkey: '#e0ac10',
};

/** A power's colour, darkened enough to carry a pale icon or to stand out from its own land. */
export const inkOf = (power: Power): string => `color-mix(in srgb, ${POWER_COLOURS[power]} 78%, #1a1008)`;
