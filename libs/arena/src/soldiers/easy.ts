import { BasicSoldier, BattleField } from '../api';

/** How often it steps towards the enemy, and not just anywhere. */
const EAGERNESS = 0.6;

/** Hits whoever is in reach. Otherwise it drifts towards the enemy, with no thought for its friends. */
export default class Easy extends BasicSoldier {
  static override readonly INITIAL_HEALTH = 20;
  static override readonly ARMOR = 30;
  static override readonly STRENGTH = 22;
  static override readonly SKILL = 28;

  override performMyTurn(): void {
    const [enemy] = this.getNeighbours(this.getEnemyTeam());
    if (enemy) this.grid.attack(enemy.row, enemy.col);
    else this.wander();
  }

  private wander(): void {
    const free = this.getNeighbours(BattleField.EMPTY);
    const closer = free.filter(
      ({ row, col }) => this.marchFrom(row, col) < this.marchFrom(this.row, this.col),
    );
    const steps = closer.length > 0 && this.grid.random() < EAGERNESS ? closer : free;
    const step = steps[Math.floor(this.grid.random() * steps.length)];
    if (step) this.moveTo(step);
  }

  private marchFrom(row: number, col: number): number {
    return this.grid.getMarchingDistance(this.getEnemyTeam(), row, col);
  }
}
