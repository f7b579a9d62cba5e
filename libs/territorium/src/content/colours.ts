import { capitalised } from '@annales/engine';

export const COLOURS = ['red', 'blue', 'green', 'yellow', 'purple', 'orange', 'teal', 'black'] as const;
export type Colour = (typeof COLOURS)[number];

/** What a colour adds to the rules, whoever plays it. */
export interface Bonus {
  /** To its number, when it attacks. */
  readonly attack: number;
  /** To its number, when it is invaded. */
  readonly defence: number;
  /** To the worth of Defend. */
  readonly fortification: number;
  /** To the most that outnumbering the enemy can give. */
  readonly outnumbering: number;
  /** To its number, when it retreats. */
  readonly retreat: number;
  /** Steps that each of its territories sees. */
  readonly sight: number;
  /** To what Train gives, where a unit stands alone. */
  readonly levy: number;
  /** Units at the start. */
  readonly homeUnits: number;
}

const NONE: Bonus = {
  attack: 0,
  defence: 0,
  fortification: 0,
  outnumbering: 0,
  retreat: 0,
  sight: 0,
  levy: 0,
  homeUnits: 0,
};

export const BONUSES: Readonly<Record<Colour, Bonus>> = {
  red: { ...NONE, attack: 6 },
  blue: { ...NONE, defence: 5 },
  green: { ...NONE, levy: 1 },
  yellow: { ...NONE, sight: 1, attack: 2, defence: 2 },
  purple: { ...NONE, fortification: 10, defence: 3 },
  orange: { ...NONE, homeUnits: 8 },
  teal: { ...NONE, outnumbering: 10 },
  black: { ...NONE, retreat: 30, attack: 4 },
};

const WORDING: Readonly<Record<keyof Bonus, (amount: number) => string>> = {
  sight: (amount) => `sees ${amount} step further`,
  fortification: (amount) => `+${amount} more from Defend`,
  retreat: (amount) => `+${amount} when retreating`,
  outnumbering: (amount) => `up to +${amount} more for outnumbering the enemy`,
  attack: (amount) => `+${amount} when attacking`,
  defence: (amount) => `+${amount} when invaded`,
  levy: (amount) => `trains ${amount} more where a unit stands alone`,
  homeUnits: (amount) => `starts with ${amount} more units`,
};

/** A phrase for each thing that a bonus gives. */
export function describeBonus(bonus: Bonus): string[] {
  const kinds = Object.keys(WORDING) as (keyof Bonus)[];
  return kinds.filter((kind) => bonus[kind] > 0).map((kind) => WORDING[kind](bonus[kind]));
}

export function colourName(colour: string): string {
  return capitalised(colour);
}
