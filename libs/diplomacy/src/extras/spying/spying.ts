import { type Checked, type Dice, pass, type Refusal, refuse, type Viewer } from '@annales/engine';
import { kindOf, yearOf } from '../../board/phase';
import type { DiplomacyEvent } from '../../game/messages';
import type { DiplomacyView } from '../../game/state';

export const FOUND_OUT_ONE_IN = 3;

/** The rules know who spied on whom. What was overheard stays with the chat, outside the log. */
export interface Spying {
  readonly power: string;
  readonly on: readonly [string, string];
  readonly year: number;
  readonly foundOut: boolean;
}

export interface SpyingOrders {
  Spy: { readonly on: readonly string[] };
}

export interface SpyingEvents {
  /** Secret. It is one event whatever comes of it, so that the gap which it leaves looks like an order's. */
  Spied: Spying;
}

export function spy(
  view: DiplomacyView,
  power: string,
  names: readonly string[],
  dice: Dice,
): Checked<DiplomacyEvent> {
  const pair = whyNoSpying(view, power) ?? readPair(view, power, names);
  if (!pair.ok) return pair;
  const year = yearOf(view.position.phase);
  const foundOut = dice.below(FOUND_OUT_ONE_IN) === 0;
  return pass({ type: 'Spied', data: { power, on: pair.value, year, foundOut } });
}

export function whyNoSpying({ spyings, position }: DiplomacyView, power: string): Refusal | undefined {
  if (!spyings) return refuse('no-spying', 'This game does not allow spying.');
  const year = yearOf(position.phase);
  if (spyings.some((earlier) => earlier.power === power && earlier.year === year))
    return refuse('already-spied', 'You have spied this year already. You may again next spring.');
  // In other phases few powers have orders to give, so a hidden event would stand out.
  if (kindOf(position.phase) !== 'movement')
    return refuse('not-a-movement-phase', 'Spies go out only in a movement phase, in spring or autumn.');
  return undefined;
}

function readPair(view: DiplomacyView, power: string, names: readonly string[]): Checked<Spying['on']> {
  const ids = names.map((name) => name.trim().toLowerCase());
  if (ids.includes(power))
    return refuse('spying-on-yourself', 'You cannot spy on yourself. Name two rivals.');
  const rivals = view.seats.filter((seat) => seat !== power);
  const [one, other] = rivals.filter((rival) => ids.includes(rival));
  if (ids.length === 2 && one !== undefined && other !== undefined) return pass([one, other]);
  return refuse('not-two-rivals', `Name two different rivals. Choose from: ${rivals.join(', ')}.`);
}

export function evolveSpyings(
  spyings: readonly Spying[] = [],
  { type, data }: DiplomacyEvent,
): readonly Spying[] {
  return type === 'Spied' ? [...spyings, data] : spyings;
}

export function isKnownTo({ power, on, foundOut }: Spying, viewer: Viewer): boolean {
  return viewer.includes(power) || (foundOut && on.some((victim) => viewer.includes(victim)));
}

/** Whether or not anyone has spied: a log that stopped at the first spying would give it away. */
export function keepsSpiesSecret({ rules }: DiplomacyView): boolean {
  return rules.spying === true;
}
