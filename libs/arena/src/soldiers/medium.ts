import { BasicSoldier, BattleField, type Place } from '../api';

/** Marches by the shortest road, and gangs up on the enemy that most of its friends can reach. It never retreats. */
export default class Medium extends BasicSoldier {
  static override readonly INITIAL_HEALTH = 25;
  static override readonly ARMOR = 25;
  static override readonly STRENGTH = 25;
  static override readonly SKILL = 25;

  override performMyTurn(): void {
    const enemies = this.getNeighbours(this.getEnemyTeam());
    const target = best(enemies, ({ row, col }) => this.grid.countNear(this.team, row, col, 1));
    if (target) this.grid.attack(target.row, target.col);
    else this.advance();
  }

  private advance(): void {
    const step = best(this.getNeighbours(BattleField.EMPTY), (place) => this.rateStep(place));
    if (step) this.moveTo(step);
  }

  /** The random part is less than a move, so it only settles ties. */
  private rateStep({ row, col }: Place): number {
    return this.grid.random() - this.grid.getMarchingDistance(this.getEnemyTeam(), row, col);
  }
}

function best(places: Place[], rate: (place: Place) => number): Place | undefined {
  const ratings = places.map(rate);
  return places[ratings.indexOf(Math.max(...ratings))];
}
