import type { BattleField } from './battle-field';
import { EMPTY, opposing, type Place } from './contents';

/** A plain soldier, with the helpers that any other may inherit. */
export class BasicSoldier {
  static readonly INITIAL_HEALTH: number = 25;
  static readonly ARMOR: number = 25;
  static readonly STRENGTH: number = 25;
  static readonly SKILL: number = 25;

  static readonly UP = 0;
  static readonly RIGHT = 1;
  static readonly DOWN = 2;
  static readonly LEFT = 3;
  static readonly UP_AND_RIGHT = 4;
  static readonly DOWN_AND_RIGHT = 5;
  static readonly DOWN_AND_LEFT = 6;
  static readonly UP_AND_LEFT = 7;
  static readonly NEUTRAL = -1;

  health: number;

  constructor(
    readonly grid: BattleField,
    readonly team: number,
    public row: number,
    public col: number,
  ) {
    this.health = new.target.INITIAL_HEALTH;
  }

  /** Strikes an enemy if it can, and otherwise steps straight towards the nearest. */
  performMyTurn(): void {
    const [enemy] = beside(this, opposing(this.team));
    const step = enemy ? undefined : stepTowardsEnemy(this);
    if (enemy) this.grid.attack(enemy.row, enemy.col);
    if (step) [this.row, this.col] = [step.row, step.col];
  }

  canMove(): boolean {
    return beside(this, EMPTY).length > 0;
  }

  numberOfEnemiesRemaining(): number {
    return this.grid.countSoldiers(opposing(this.team));
  }

  getDistance(destinationRow: number, destinationCol: number): number {
    return Math.abs(destinationRow - this.row) + Math.abs(destinationCol - this.col);
  }

  getDirection(destinationRow: number, destinationCol: number): number {
    const isAbove = destinationRow < this.row;
    const isLeft = destinationCol < this.col;
    if (destinationRow === this.row && destinationCol === this.col) return BasicSoldier.NEUTRAL;
    if (destinationRow === this.row) return isLeft ? BasicSoldier.LEFT : BasicSoldier.RIGHT;
    if (destinationCol === this.col) return isAbove ? BasicSoldier.UP : BasicSoldier.DOWN;
    if (isAbove) return isLeft ? BasicSoldier.UP_AND_LEFT : BasicSoldier.UP_AND_RIGHT;
    return isLeft ? BasicSoldier.DOWN_AND_LEFT : BasicSoldier.DOWN_AND_RIGHT;
  }

  getDirectionOfNearestFriend(): number {
    const friend = this.grid.findNearest(this.team, this.row, this.col);
    return friend ? this.getDirection(friend.row, friend.col) : BasicSoldier.NEUTRAL;
  }

  countNearbyFriends(radius: number): number {
    return this.grid.countNear(this.team, this.row, this.col, radius);
  }

  getDirectionOfNearestEnemy(radius: number): number {
    const enemy = this.grid.findNearest(opposing(this.team), this.row, this.col, radius);
    return enemy ? this.getDirection(enemy.row, enemy.col) : BasicSoldier.NEUTRAL;
  }

  getEnemyTeam(): number {
    return opposing(this.team);
  }

  getNeighbours(content: number): Place[] {
    return beside(this, content);
  }

  moveTo({ row, col }: Place): void {
    this.row = row;
    this.col = col;
  }
}

// These are not methods, so that a subclass with a `getNeighbours` or `moveTo` of its own breaks nothing.

function beside({ grid, row, col }: BasicSoldier, content: number): Place[] {
  const places: Place[] = [];
  if (grid.get(row - 1, col) === content) places.push({ row: row - 1, col });
  if (grid.get(row, col + 1) === content) places.push({ row, col: col + 1 });
  if (grid.get(row + 1, col) === content) places.push({ row: row + 1, col });
  if (grid.get(row, col - 1) === content) places.push({ row, col: col - 1 });
  return places;
}

function stepTowardsEnemy(soldier: BasicSoldier): Place | undefined {
  const goal = soldier.grid.findNearest(opposing(soldier.team), soldier.row, soldier.col) ?? soldier;
  const gap = ({ row, col }: Place): number => Math.abs(goal.row - row) + Math.abs(goal.col - col);
  return beside(soldier, EMPTY).sort((a, b) => gap(a) - gap(b))[0];
}
