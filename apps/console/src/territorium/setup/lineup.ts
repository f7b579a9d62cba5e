import { type Colour, COLOURS } from '@annales/territorium';

export const STYLES = ['aggressive', 'defensive', 'expansive'] as const;
export type Style = (typeof STYLES)[number];
export type Player = 'me' | 'open' | Style;

export interface Seating {
  readonly side: Colour;
  readonly player: Player;
}

/** In the order of play. */
export type Lineup = readonly Seating[];

export const FEWEST_SEATS = 2;

export function usualLineup(online: boolean): Lineup {
  return [
    { side: 'red', player: 'me' },
    { side: 'blue', player: online ? 'open' : 'aggressive' },
    { side: 'green', player: 'defensive' },
    { side: 'yellow', player: 'expansive' },
  ];
}

export function seatsOf(lineup: Lineup, player: Player): number {
  return lineup.filter((seat) => seat.player === player).length;
}

/** The newcomer has the first free colour, and the style of which there are fewest. */
export function withAnotherSeat(lineup: Lineup): Lineup {
  const side = COLOURS.find((colour) => lineup.every((seat) => seat.side !== colour));
  const player = STYLES.reduce((rarest, style) =>
    seatsOf(lineup, style) < seatsOf(lineup, rarest) ? style : rarest,
  );
  return side ? [...lineup, { side, player }] : lineup;
}

/** A seat that had the new colour gets the old one in exchange. */
export function recoloured(lineup: Lineup, from: Colour, to: Colour): Lineup {
  return lineup.map((seat) => {
    if (seat.side === from) return { ...seat, side: to };
    return seat.side === to ? { ...seat, side: from } : seat;
  });
}
