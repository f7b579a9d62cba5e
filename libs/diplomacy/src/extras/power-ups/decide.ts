import { type Checked, pass, refuse } from '@annales/engine';
import type { Place } from '../../board/board';
import type { Geography } from '../../board/geography';
import { kindOf } from '../../board/phase';
import type { DiplomacyEvent } from '../../game/messages';
import { situationOf } from '../../game/standing';
import type { DiplomacyView } from '../../game/state';
import { checkPowerUp, illegalPowerUp } from './check';
import { POWER_UP_KINDS, type PowerUp, type PowerUpKind, type PowerUpOrders } from './power-up';

const LONGEST_QUOTE = 20;

type Wish = PowerUpOrders['PlayPowerUp'];

export function playPowerUp(view: DiplomacyView, power: string, wish: Wish): Checked<DiplomacyEvent> {
  const kind = readKind(view, wish.kind);
  if (!kind.ok) return kind;
  const held = view.powerUps?.held[power] ?? [];
  if (!held.includes(kind.value)) {
    const others = held.length > 0 ? `You hold: ${held.join(', ')}.` : 'They are earned as each autumn ends.';
    return refuse('power-up-not-held', `You hold no "${kind.value}" power-up. ${others}`);
  }
  if (kindOf(view.position.phase) !== 'movement')
    return refuse('not-a-movement-phase', 'Power-ups are played only in a movement phase.');

  const situation = situationOf(view);
  const read = readPowerUp(situation.geography, kind.value, wish);
  const checked = read.ok ? checkPowerUp(situation, power, view.orders[power] ?? [], read.value) : read;
  return checked.ok ? pass({ type: 'PowerUpPlayed', data: { power, powerUp: checked.value } }) : checked;
}

export function withdrawPowerUp(view: DiplomacyView, power: string, name: string): Checked<DiplomacyEvent> {
  const kind = readKind(view, name);
  if (!kind.ok) return kind;
  if (view.powerUps?.played[power]?.some((played) => played.kind === kind.value))
    return pass({ type: 'PowerUpWithdrawn', data: { power, kind: kind.value } });
  return refuse('power-up-not-played', `You have played no "${kind.value}" power-up in this phase.`);
}

function readKind({ rules }: DiplomacyView, name: string): Checked<PowerUpKind> {
  if (!rules.powerUps) return refuse('no-power-ups', 'This game is played without power-ups.');
  const kind = POWER_UP_KINDS.find((known) => known === name.trim().toLowerCase());
  if (kind) return pass(kind);
  const choices = POWER_UP_KINDS.join(', ');
  return refuse('unknown-power-up', `There is no power-up ${quoted(name)}. Choose from: ${choices}.`);
}

function readPowerUp(geography: Geography, kind: PowerUpKind, wish: Wish): Checked<PowerUp> {
  const at = readPlace(geography, wish.at);
  if (!at.ok) return at;
  if (kind !== 'march')
    return wish.to === undefined ? pass({ kind, at: at.value }) : illegalPowerUp('Only a march takes "to".');
  if (wish.to === undefined) return illegalPowerUp('Say in "to" where the unit is to march.');
  const to = readPlace(geography, wish.to);
  return to.ok ? pass({ kind, at: at.value, to: to.value }) : to;
}

function readPlace(geography: Geography, code: string): Checked<Place> {
  const place = code.trim().toUpperCase();
  if (geography.has(place)) return pass(place);
  return refuse('unknown-place', `No province has the code ${quoted(code)}.`);
}

function quoted(text: string): string {
  return `"${text.slice(0, LONGEST_QUOTE)}"`;
}
