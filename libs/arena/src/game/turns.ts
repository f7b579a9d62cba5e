import { type Action, ATTACKS, COL_STEPS, MOVES, ROW_STEPS, type Violation } from '../api/actions';
import type { Attributes, Team } from '../battle/army';
import { healed } from '../battle/rules';
import { violationOf } from '../battle/violations';
import type { Square } from '../field/field';
import type { Round } from './messages';
import { type ArenaState, kindOf } from './state';

export interface Attack {
  readonly kind: 'attack';
  /** The soldier that was attacked, and its square. */
  readonly target: number;
  readonly at: Square;
  /** From 1 to `sides`. It hits at `needs` or less. */
  readonly roll: number;
  readonly sides: number;
  readonly needs: number;
  readonly damage: number;
  readonly healthLeft: number;
}

export type Deed =
  | { readonly kind: 'move'; readonly to: Square }
  | Attack
  | { readonly kind: 'wait' }
  | { readonly kind: 'violation'; readonly rule: Violation };

export type Turn = Deed & { readonly soldier: number; readonly team: Team; readonly from: Square };

/** What each soldier did in a round, in order. */
export function turnsOf(before: ArenaState, round: Round): Turn[] {
  const turns: Turn[] = [];
  new Retelling(before, round).run((turn) => turns.push(turn));
  return turns;
}

export function afterRound(before: ArenaState, round: Round): ArenaState {
  const { squares, health } = new Retelling(before, round).run();
  const { rules, field } = before;
  field.soldiers.forEach((_, id) => {
    health[id] = healed(rules, round.round, health[id] ?? 0, attributesIn(before, id).health);
  });
  return { ...before, round: round.round, squares, health };
}

function attributesIn(state: ArenaState, id: number): Attributes {
  const kind = kindOf(state, id);
  if (!kind) throw new RangeError(`Soldier ${id} has not been mustered.`);
  return kind.attributes;
}

/** Follows a recorded round. It neither rolls nor judges. */
class Retelling {
  readonly squares: Square[];
  readonly health: number[];
  /** By square: the id of the last soldier to stand there. */
  private readonly occupants: Int32Array;
  private attacks = 0;

  constructor(
    private readonly before: ArenaState,
    private readonly round: Round,
  ) {
    this.squares = [...before.squares];
    this.health = [...before.health];
    this.occupants = new Int32Array(before.field.rows * before.field.cols);
    this.squares.forEach((square, id) => {
      if (this.health[id]) this.occupants[square] = id;
    });
  }

  run(onTurn?: (turn: Turn) => void): this {
    let taken = 0;
    this.before.field.soldiers.forEach(({ team }, soldier) => {
      const action = this.health[soldier] ? this.round.actions[taken++] : undefined;
      if (action === undefined) return;
      const from = this.squares[soldier] ?? 0;
      const deed = this.follow(action, soldier, from);
      onTurn?.({ ...deed, soldier, team, from });
    });
    return this;
  }

  private follow(action: Action, soldier: number, from: Square): Deed {
    if (MOVES.includes(action)) return this.move(soldier, this.beside(from, MOVES.indexOf(action)));
    if (ATTACKS.includes(action)) return this.attack(soldier, this.beside(from, ATTACKS.indexOf(action)));
    const rule = violationOf(action);
    return rule ? { kind: 'violation', rule } : { kind: 'wait' };
  }

  private beside(square: Square, direction: number): Square {
    return square + (ROW_STEPS[direction] ?? 0) * this.before.field.cols + (COL_STEPS[direction] ?? 0);
  }

  private move(soldier: number, to: Square): Deed {
    this.squares[soldier] = to;
    this.occupants[to] = soldier;
    return { kind: 'move', to };
  }

  private attack(soldier: number, at: Square): Attack {
    const target = this.occupants[at] ?? 0;
    const roll = this.round.rolls[this.attacks] ?? 0;
    const damage = this.round.damage[this.attacks++] ?? 0;
    const healthLeft = Math.max(0, (this.health[target] ?? 0) - damage);
    this.health[target] = healthLeft;
    const needs = attributesIn(this.before, soldier).skill;
    const sides = needs + attributesIn(this.before, target).armour;
    return { kind: 'attack', target, at, roll, sides, needs, damage, healthLeft };
  }
}
