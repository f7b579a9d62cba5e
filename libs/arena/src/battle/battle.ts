import type { Dice } from '@annales/engine';
import { type Action, ATTACKS, COL_STEPS, MOVES, ROW_STEPS, WAIT } from '../api/actions';
import { Board, type BoardFollower } from '../api/board';
import { BLUE_TEAM, EMPTY, OBSTACLE, opposing, RED_TEAM } from '../api/contents';
import { canAct } from '../api/judge';
import { colOf, type Field, rowOf } from '../field/field';
import { type Attributes, type ByTeam, enemyOf, type Team } from './army';
import { type Blow, strike } from './blow';
import type { Ending } from './ending';
import { healed, type Rules, rulesFor } from './rules';
import { type Forfeit, violationOf } from './violations';

export const TEAM_CODES: ByTeam<number> = { red: RED_TEAM, blue: BLUE_TEAM };

export interface Combatant {
  readonly id: number;
  readonly side: Team;
  /** Its side, as soldiers' code knows it. */
  readonly team: number;
  readonly attributes: Attributes;
  row: number;
  col: number;
  health: number;
}

export interface Witness {
  turnTaken(soldier: Combatant, action: Action, blow?: Blow): void;
  roundEnded(round: number): void;
}

export interface BattleSetup {
  readonly field: Field;
  readonly attributesOf: (id: number, team: Team) => Attributes;
  readonly dice: Dice;
  readonly rules?: Rules;
  /** Without one, nothing is recorded. */
  readonly witness?: Witness;
}

/** A battle under way, a turn at a time. It knows the rules, and nothing of how actions are chosen. */
export class Battle {
  readonly board: Board;
  readonly soldiers: readonly Combatant[];
  /** The one being fought, or the last. */
  round = 1;
  ending: Ending | null = null;
  private readonly rules: Rules;
  private readonly followers: BoardFollower[] = [];
  /** By square. */
  private readonly occupants: (Combatant | undefined)[];
  /** Those who were alive when the round began. */
  private order: readonly Combatant[];
  private place = 0;
  private lastFall = 0;

  constructor(private readonly setup: BattleSetup) {
    const { field, attributesOf, rules = rulesFor(field) } = setup;
    this.rules = rules;
    this.order = this.soldiers = field.soldiers.map(({ team: side, square }, id) => {
      const attributes = attributesOf(id, side);
      const [row, col] = [rowOf(field, square), colOf(field, square)];
      return { id, side, team: TEAM_CODES[side], attributes, row, col, health: attributes.health };
    });
    this.occupants = new Array<Combatant | undefined>(field.rows * field.cols).fill(undefined);
    for (const soldier of this.soldiers) this.occupants[soldier.row * field.cols + soldier.col] = soldier;
    this.board = new Board(field.rows, field.cols);
    this.keepInformed(this.board);
  }

  /** The soldier whose turn it is. */
  get next(): Combatant {
    const soldier = this.ending ? undefined : this.order[this.place];
    if (!soldier) throw new RangeError('The battle is over.');
    return soldier;
  }

  /** Before the first turn: tells a follower of the whole field, and from then on of each change. */
  keepInformed(follower: BoardFollower): void {
    const { field } = this.setup;
    for (const square of field.obstacles) follower.set(rowOf(field, square), colOf(field, square), OBSTACLE);
    for (const { row, col, team } of this.soldiers) follower.set(row, col, team);
    follower.beginRound();
    this.followers.push(follower);
  }

  /** Takes the next soldier's turn. For an action that it cannot take, gives false and changes nothing. */
  play(action: Action): boolean {
    const soldier = this.next;
    const move = MOVES.indexOf(action);
    const attack = move < 0 ? ATTACKS.indexOf(action) : -1;
    if (action.length !== 1) return false;
    if (move >= 0) return this.move(soldier, action, move);
    if (attack >= 0) return this.attack(soldier, action, attack);
    const isAllowed = action === WAIT ? !canAct(this.board, soldier.team, soldier) : violationOf(action);
    if (isAllowed) this.endTurn(soldier, action);
    return Boolean(isAllowed);
  }

  /** The next soldier's army loses. */
  forfeit(reason: Forfeit): void {
    this.ending = { winner: enemyOf(this.next.side), reason };
    if (this.place > 0) this.endRound();
    else this.round--;
  }

  survivors(team: Team): number {
    return this.board.count(TEAM_CODES[team]);
  }

  private move(soldier: Combatant, action: Action, direction: number): boolean {
    const row = soldier.row + (ROW_STEPS[direction] ?? 0);
    const col = soldier.col + (COL_STEPS[direction] ?? 0);
    if (this.board.get(row, col) !== EMPTY) return false;
    this.put(soldier.row, soldier.col, undefined);
    this.put(row, col, soldier);
    soldier.row = row;
    soldier.col = col;
    this.endTurn(soldier, action);
    return true;
  }

  private attack(soldier: Combatant, action: Action, direction: number): boolean {
    const row = soldier.row + (ROW_STEPS[direction] ?? 0);
    const col = soldier.col + (COL_STEPS[direction] ?? 0);
    const target = this.occupants[row * this.board.cols + col];
    if (!target || this.board.get(row, col) !== opposing(soldier.team)) return false;
    const blow = strike(soldier.attributes, target.attributes, this.setup.dice);
    target.health = Math.max(0, target.health - blow.damage);
    if (target.health === 0) this.fall(target);
    this.endTurn(soldier, action, blow);
    return true;
  }

  private fall({ row, col, side }: Combatant): void {
    this.put(row, col, undefined);
    this.lastFall = this.round;
    if (this.survivors(side) === 0) this.ending = { winner: enemyOf(side), reason: 'wiped-out' };
  }

  private put(row: number, col: number, soldier: Combatant | undefined): void {
    this.occupants[row * this.board.cols + col] = soldier;
    for (const follower of this.followers) follower.set(row, col, soldier?.team ?? EMPTY);
  }

  private endTurn(soldier: Combatant, action: Action, blow?: Blow): void {
    this.setup.witness?.turnTaken(soldier, action, blow);
    do this.place++;
    while (this.order[this.place]?.health === 0);
    if (this.ending || this.place === this.order.length) this.endRound();
  }

  private endRound(): void {
    const { rules, round } = this;
    this.order = this.order.filter(({ health }) => health > 0);
    for (const soldier of this.order) {
      soldier.health = healed(rules, round, soldier.health, soldier.attributes.health);
    }
    this.setup.witness?.roundEnded(round);
    if (round - this.lastFall >= rules.quietRounds) this.ending ??= { winner: null, reason: 'stalemate' };
    if (round >= rules.mostRounds) this.ending ??= { winner: null, reason: 'round-limit' };
    if (this.ending) return;
    this.round++;
    this.place = 0;
    for (const follower of this.followers) follower.beginRound();
  }
}
