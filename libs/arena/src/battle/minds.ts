import type { Action } from '../api/actions';
import { type SoldierClass, Troop } from '../api/troop';
import type { ByTeam } from './army';
import type { Battle, Combatant } from './battle';
import type { Ending } from './ending';

/** Chooses the actions of one army. */
export type Mind = (soldier: Combatant) => Action;

/** Runs trusted classes directly. `seed` is a 32-bit word. */
export function mindOf(battle: Battle, classFor: (id: number) => SoldierClass, seed: number): Mind {
  const troop = new Troop({ board: battle.board, classFor, seed });
  return (soldier) => troop.takeTurn(soldier.id, soldier);
}

export function takeTurn(battle: Battle, minds: ByTeam<Mind>): void {
  const soldier = battle.next;
  const action = minds[soldier.side](soldier);
  if (!battle.play(action)) throw new RangeError(`Soldier ${soldier.id} cannot take the action "${action}".`);
}

export function fightOut(battle: Battle, minds: ByTeam<Mind>): Ending {
  while (!battle.ending) takeTurn(battle, minds);
  return battle.ending;
}
