import { type Action, FOULS } from './actions';
import { BattleField } from './battle-field';
import type { Board } from './board';
import { judge, type Stance } from './judge';
import { Slate } from './slate';

export interface Soldier {
  grid?: BattleField;
  team: number;
  row: number;
  col: number;
  health: number;
  performMyTurn(): unknown;
}

export type SoldierClass = new (grid: BattleField, team: number, row: number, col: number) => Soldier;

export interface Drill {
  readonly board: Board;
  /** A 32-bit word, from which each soldier's random numbers follow. */
  readonly seed: number;
  /** Asked once for each soldier. */
  readonly classFor: (id: number) => SoldierClass;
  readonly onError?: (error: unknown) => void;
}

/** Runs one army's soldiers. The same code runs the built-in classes, and users' classes inside the sandbox. */
export class Troop {
  /** Of the soldier whose turn it is. */
  slate = new Slate(0, 0);
  private readonly slates: (Slate | undefined)[] = [];
  private readonly soldiers: (Soldier | undefined)[] = [];

  constructor(private readonly drill: Drill) {}

  takeTurn(id: number, stance: Stance): Action {
    const slate = (this.slate = this.slates[id] ??= new Slate(this.drill.seed, id));
    slate.attacks = 0;
    try {
      const soldier = (this.soldiers[id] ??= this.enlist(id, stance));
      soldier.row = stance.row;
      soldier.col = stance.col;
      soldier.health = stance.health;
      if (soldier.team !== stance.team) soldier.team = stance.team;
      soldier.performMyTurn();
      const { row, col, health, team } = soldier;
      return judge(this.drill.board, stance, { row, col, health, team }, slate);
    } catch (error) {
      this.drill.onError?.(error);
      return FOULS.exception;
    }
  }

  private enlist(id: number, { team, row, col }: Stance): Soldier {
    const grid = new BattleField(this.drill.board, this.slate);
    const soldier = new (this.drill.classFor(id))(grid, team, row, col);
    // A subclass that declares the field again has blanked it.
    soldier.grid ??= grid;
    return soldier;
  }
}
