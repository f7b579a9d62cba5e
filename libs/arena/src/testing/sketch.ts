import { type Dice, diceFromSeed } from '@annales/engine';
import { BasicSoldier } from '../api';
import type { Attributes, ByTeam } from '../battle/army';
import { Battle } from '../battle/battle';
import { mindOf } from '../battle/minds';
import type { Field } from '../field/field';

export const EVEN: Attributes = { health: 25, armour: 25, strength: 25, skill: 25 };

/** `@` is the red soldier that moves first. Then come the other `r`s and `b`s, as they are read. `#` is an obstacle. */
export function fieldOf(...rows: string[]): Field {
  const squares = [...rows.join('')];
  const marked = (marks: string) => [...squares.keys()].filter((square) => marks.includes(squares[square]));
  const soldiers = [...marked('@'), ...marked('rb')].map((square) => ({
    team: squares[square] === 'b' ? ('blue' as const) : ('red' as const),
    square,
  }));
  return { rows: rows.length, cols: rows[0].length, obstacles: marked('#'), soldiers };
}

export function battleOn(
  rows: string[],
  {
    dice = diceFromSeed('sketch'),
    red = EVEN,
    blue = EVEN,
  }: Partial<ByTeam<Attributes> & { dice: Dice }> = {},
): Battle {
  return new Battle({ field: fieldOf(...rows), attributesOf: (_id, team) => ({ red, blue })[team], dice });
}

/** The action that is read from a turn of the soldier at `@`. */
export function actionOf(rows: string[], turn: (soldier: BasicSoldier) => unknown): string {
  class Scripted extends BasicSoldier {
    performMyTurn() {
      turn(this);
    }
  }
  const battle = battleOn(rows);
  return mindOf(battle, () => Scripted, 0)(battle.next);
}

export function soldierOn(...rows: string[]): BasicSoldier {
  let found: BasicSoldier;
  actionOf(rows, (soldier) => (found = soldier));
  return found;
}
