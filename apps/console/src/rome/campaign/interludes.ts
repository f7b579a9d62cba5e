import { type Campaign, isOver, seatsInPlay } from '@annales/rome';
import { foesIn, type LoggedEvent } from '../chronicle/entries';

export interface Seen {
  /** The last battle shown. */
  readonly battle: number;
  /** The factions that have had their "Game lost". */
  readonly fallen: readonly string[];
  /** The last turn whose hand-over was accepted. */
  readonly handedOver?: string;
  /** The last turn whose news was put away. */
  readonly briefed?: string;
  /** With no faction left, the player chose to see how it ends. */
  readonly watchingOn?: boolean;
}

export type Interlude =
  | { readonly kind: 'lost'; readonly faction: string; readonly last: boolean }
  | { readonly kind: 'victory' }
  | { readonly kind: 'hand-over' };

export function turnName({ turn, active }: Campaign): string {
  return `turn-${turn}-${active}`;
}

/** The earliest invasion by one of `mine`, or of one by other `people`, whose battle has not been shown. */
export function battleToShow(
  events: readonly LoggedEvent[],
  mine: readonly string[],
  seen: Seen,
  people: readonly string[] = [],
): number | undefined {
  for (const { type, data } of events) {
    if (type !== 'BattleBegan' || data.battle <= seen.battle) continue;
    const { attacker, defender } = foesIn(data);
    if (mine.includes(attacker) || (mine.includes(defender) && people.includes(attacker))) return data.battle;
  }
  return undefined;
}

/** The screen that must come before play goes on, if any. */
export function interludeOf(campaign: Campaign, mine: readonly string[], seen: Seen): Interlude | undefined {
  const living = seatsInPlay(campaign).filter((faction) => mine.includes(faction));
  const fallen = campaign.eliminated.filter((faction) => mine.includes(faction));
  const faction =
    fallen.find((id) => !seen.fallen.includes(id)) ??
    (living.length === 0 && !seen.watchingOn && fallen.at(-1));
  if (faction) return { kind: 'lost', faction, last: living.length === 0 && faction === fallen.at(-1) };
  if (isOver(campaign)) return { kind: 'victory' };
  const changesHands = living.length > 1 && living.includes(campaign.active);
  return changesHands && seen.handedOver !== turnName(campaign) ? { kind: 'hand-over' } : undefined;
}

/** The faction in play if it is this browser's, or else its own that played last. An onlooker follows the turn. */
export function viewpointOf(campaign: Campaign, mine: readonly string[]): string {
  const { seats, active, eliminated } = campaign;
  const next = seats.indexOf(active) + 1;
  const own = [...seats.slice(next), ...seats.slice(0, next)].filter((faction) => mine.includes(faction));
  return own.findLast((faction) => !eliminated.includes(faction)) ?? own.at(-1) ?? active;
}
