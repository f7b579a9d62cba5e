import type { Colour } from '../content/colours';
import type { Rules } from '../content/rules';
import { Geography, type WarMap } from './geography';

/** These stand until they are changed. Move and Attack happen once. */
export const STANDING_OPTIONS = ['train', 'defend', 'vision'] as const;
export type StandingOption = (typeof STANDING_OPTIONS)[number];
export type Option = StandingOption | 'move' | 'attack';

export interface Holding {
  readonly owner: Colour;
  readonly units: number;
  /** Those that did not arrive in this turn, and so may still march. */
  readonly ready: number;
  readonly option: StandingOption;
  /** The option that it took in its owner's latest turn, if it took one. */
  readonly taken: Option | null;
}

/** What a territory looks like from outside. */
export interface Report {
  readonly owner: Colour | null;
  readonly units: number;
  readonly fortified: boolean;
  /** The turn on which it went out of sight. Null while it is in sight. */
  readonly lastSeen: number | null;
}

export interface Armies {
  readonly invader: Colour;
  readonly defender: Colour;
  readonly invaders: number;
  readonly defenders: number;
  readonly fortified: boolean;
}

export interface Battle extends Armies {
  readonly from: string;
  readonly target: string;
}

/** What every player and onlooker knows. */
export interface CommonKnowledge {
  readonly map: WarMap;
  readonly rules: Rules;
  /** In the order of play. */
  readonly seats: readonly Colour[];
  readonly turn: number;
  readonly active: Colour;
  readonly eliminated: readonly Colour[];
  readonly winner: Colour | null;
}

export interface War extends CommonKnowledge {
  /** By place. Null is nobody's. */
  readonly holdings: readonly (Holding | null)[];
  /** What each side has been told, by place. Null has never been seen. */
  readonly reports: Readonly<Partial<Record<Colour, readonly (Report | null)[]>>>;
  readonly battle: Battle | null;
}

/** A territory that marched has had its option, so its standing one rests until its owner's next turn. */
export function optionInForce({ option, taken }: Pick<Holding, 'option' | 'taken'>): Option {
  return taken ?? option;
}

export function holdingAt(war: War, territory: string): Holding | null {
  return war.holdings[Geography.of(war.map).placeOf(territory)] ?? null;
}

export function survivors({ seats, eliminated }: CommonKnowledge): Colour[] {
  return seats.filter((side) => !eliminated.includes(side));
}
