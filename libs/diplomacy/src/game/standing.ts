import { kindOf } from '../board/phase';
import { Situation } from '../board/situation';
import { orderableAreas } from '../orders/legal';
import type { DiplomacyView } from './state';

type Table = Pick<DiplomacyView, 'board' | 'position'>;

export function situationOf({ board, position }: Table): Situation {
  return new Situation(board, position);
}

export function centreCount({ position }: Table, power: string): number {
  return Object.values(position.centres).filter((owner) => owner === power).length;
}

export function unitCount({ position }: Table, power: string): number {
  return [...position.units, ...position.dislodged].filter((unit) => unit.power === power).length;
}

export function isEliminated(table: Table, power: string): boolean {
  return centreCount(table, power) === 0 && unitCount(table, power) === 0;
}

/** The seated powers that are neither eliminated nor in civil disorder. They alone are waited for, and vote. */
export function activePowers(view: DiplomacyView): string[] {
  return view.seats.filter((power) => !view.disorder.includes(power) && !isEliminated(view, power));
}

/** The active powers that have a choice to make in this phase. One with no centres has none in winter. */
export function decidingPowers(view: DiplomacyView): string[] {
  const situation = situationOf(view);
  const isWinter = kindOf(view.position.phase) === 'adjustment';
  return activePowers(view).filter(
    (power) => orderableAreas(situation, power).length > 0 && !(isWinter && centreCount(view, power) === 0),
  );
}

export function awaitedPowers(view: DiplomacyView): string[] {
  return view.outcome ? [] : decidingPowers(view).filter((power) => !view.ready.includes(power));
}

/** No power has more centres. */
export function leads(view: Table, power: string): boolean {
  return view.board.powers.every(({ id }) => centreCount(view, id) <= centreCount(view, power));
}
