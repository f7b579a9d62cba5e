import { type Board, BOARDS } from '@annales/diplomacy';
import { createContext, use } from 'react';

/** A power's id. */
export type Power = string;

/** As much of a board as names its powers and its years. */
export type Cast = Pick<Board, 'id' | 'name' | 'powers' | 'firstYear' | 'epoch'>;

/** The first seven are those of the standard board, in its order. They also serve a map that names no colours. */
const PALETTE = [
  ...['#c8372d', '#2a38b8', '#1c86f2', '#55504b', '#3d963f', '#a45cc0', '#e0ac10'],
  ...['#e2701a', '#12908e', '#d6568f', '#8a5a2b', '#7f9412'],
];
const UNKNOWN_COLOUR = '#7b6243';

/** Whose powers are shown. Without one, each is looked for on the built-in maps. */
export const CastContext = createContext<Cast | undefined>(undefined);

export const useCast = (): Cast | undefined => use(CastContext);

/** For where no board is at hand: the built-in one that has all these powers, if there is one. */
export function castWith(sides: readonly Power[]): Cast | undefined {
  if (sides.length === 0) return undefined;
  return Object.values(BOARDS).find(({ powers }) =>
    sides.every((side) => powers.some(({ id }) => id === side)),
  );
}

export function nameIn(cast: Cast | undefined, power: Power): string {
  const spelt = power.replaceAll('-', ' ').replaceAll(/\b\w/g, (initial) => initial.toUpperCase());
  return cast?.powers.find(({ id }) => id === power)?.name ?? spelt;
}

export function namesIn(cast: Cast | undefined): (power: Power) => string {
  return (power) => nameIn(cast, power);
}

/** Where a board is at hand, `nameIn` knows better. */
export const powerName = (power: Power): string => nameIn(castWith([power]), power);

export function colourIn(cast: Cast | undefined, power: Power): string {
  const powers = cast?.powers ?? [];
  const spare = PALETTE.filter((colour) => !powers.some((other) => other.colour === colour));
  const place = powers.filter(({ colour }) => !colour).findIndex(({ id }) => id === power);
  return powers.find(({ id }) => id === power)?.colour ?? spare[place] ?? UNKNOWN_COLOUR;
}

/** A power's colour, darkened enough to carry a pale icon or to stand out from its own land. */
export function inkIn(cast: Cast | undefined, power: Power): string {
  return `color-mix(in srgb, ${colourIn(cast, power)} 78%, #1a1008)`;
}

/** A power's initial, with a second letter if a rival has the same. */
export function initialsIn(cast: Cast | undefined, power: Power): string {
  const lettersOf = (id: Power): string[] => nameIn(cast, id).match(/[\p{L}\p{N}]/gu) ?? [];
  const [initial = '', ...rest] = lettersOf(power);
  const rivals = (cast?.powers ?? []).filter(({ id }) => id !== power).map(({ id }) => lettersOf(id));
  const alike = rivals.filter(([first]) => first === initial);
  if (alike.length === 0) return initial;
  return initial + (rest.find((letter, index) => alike.every((other) => other[index + 1] !== letter)) ?? '');
}
