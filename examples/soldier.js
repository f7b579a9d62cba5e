// Every soldier of your army is made from this class. Change something, and fight again.
export default class Recruit extends BasicSoldier {
  // Whole numbers from 1 to 97, which must sum to 100.
  static INITIAL_HEALTH = 25;
  static ARMOR = 25;
  static STRENGTH = 25;
  static SKILL = 25;

  // Called once a round. Make one attack or one move.
  performMyTurn() {
    const enemies = this.getNeighbours(this.getEnemyTeam());
    if (enemies.length > 0) {
      this.grid.attack(enemies[0].row, enemies[0].col);
    } else if (this.canMove()) {
      this.advance();
    }
  }

  // Steps onto the free square that is closest to the enemy.
  advance() {
    const steps = this.getNeighbours(BattleField.EMPTY);
    steps.sort((a, b) => this.marchFrom(a) - this.marchFrom(b));
    this.row = steps[0].row;
    this.col = steps[0].col;
  }

  marchFrom(square) {
    return this.grid.getMarchingDistance(this.getEnemyTeam(), square.row, square.col);
  }
}
