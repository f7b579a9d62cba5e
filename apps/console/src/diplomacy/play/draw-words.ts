import type { Seat } from '@annales/client';
import { activePowers, type DiplomacyView, leads } from '@annales/diplomacy';
import { listed } from '@annales/engine';
import { namesIn } from '../map/powers';

/** Why a draw cannot be had now, if a computer stands in its way. Nothing else would tell of its refusal. */
export function whyNoDraw(view: DiplomacyView, seats: readonly Seat[]): string | undefined {
  const isComputer = (power: string): boolean =>
    seats.some(({ side, kind }) => side === power && kind === 'computer');
  const refusers = activePowers(view).filter((power) => isComputer(power) && leads(view, power));
  if (refusers.length === 0) return undefined;
  return `${listed(refusers.map(namesIn(view.board)))} will not agree: a computer refuses a draw while it has the most centres.`;
}
