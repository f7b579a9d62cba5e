import { BasicSoldier, BattleField, type Place } from '../api';

// A soldier strikes as hard wounded as whole, so a battle goes to the side that loses soldiers more slowly.
// Smart gangs up on one enemy at a time, lets the enemy take the last step, and leaves the line to heal.

/** Shares of full health. Each enemy beside it after the first makes it leave sooner. */
const LEAVE_BELOW = 0.43;
const LEAVE_SOONER = 0.16;
const RETURN_AT = 0.55;

/** Moves from the enemy: within the first it watches its step, and past the second it is safe. */
const NEAR = 4;
const SAFE = 7;

/** Turns near the enemy in which none of them falls, after which it stops being careful. */
const PATIENCE = 60;

// What things are worth, in moves towards the enemy. They were found by having variants fight each other.
const TARGET = { friendBeside: 1.2, sameAsBefore: 2, enemyBeside: -0.2 };
const STEP = { friendNear: -0.22, enemyNear: -0.25, whim: 0.05 };
const CONTACT = { first: -1.8, another: -2.2, friendBeside: 2.7, advantage: 0.2 };
const REFUGE = { enemyBeside: -4, enemyNear: -0.5, whim: 0.3 };

export default class Smart extends BasicSoldier {
  static override readonly INITIAL_HEALTH = 33;
  static override readonly ARMOR = 17;
  static override readonly STRENGTH = 33;
  static override readonly SKILL = 17;

  private readonly enemy = this.getEnemyTeam();
  private fullHealth = 0;
  private isRecovering = false;
  private lastTarget: Place | undefined;
  private enemiesLeft = 0;
  private turnsWaited = 0;

  override performMyTurn(): void {
    const enemies = this.getNeighbours(this.enemy);
    this.takeStock(enemies.length);
    if (this.isRecovering && this.turnsWaited <= PATIENCE && this.retreat(enemies.length > 0)) return;

    const target = best(enemies, (place) => this.rateTarget(place));
    this.lastTarget = target ?? this.lastTarget;
    if (target) this.grid.attack(target.row, target.col);
    else this.advance();
  }

  private advance(): void {
    const step = best(this.getNeighbours(BattleField.EMPTY), (place) => this.rateStep(place));
    if (step) this.moveTo(step);
  }

  private takeStock(enemiesBeside: number): void {
    this.fullHealth = Math.max(this.fullHealth, this.health);
    const leaveBelow = LEAVE_BELOW + LEAVE_SOONER * Math.max(0, enemiesBeside - 1);
    this.isRecovering = this.health / this.fullHealth < (this.isRecovering ? RETURN_AT : leaveBelow);

    const enemiesLeft = this.numberOfEnemiesRemaining();
    if (enemiesLeft < this.enemiesLeft) this.turnsWaited = 0;
    else if (this.march(this) <= NEAR) this.turnsWaited++;
    this.enemiesLeft = enemiesLeft;
  }

  /** A pursuer spends its turn on following, so a retreat costs nothing, if it gets out of reach. */
  private retreat(isEngaged: boolean): boolean {
    const refuge = best(this.getNeighbours(BattleField.EMPTY), (place) => this.rateRefuge(place));
    if (!refuge || (isEngaged && this.count(this.enemy, refuge, 1) > 0)) return false;
    this.moveTo(refuge);
    return true;
  }

  private rateRefuge(place: Place): number {
    const beside = REFUGE.enemyBeside * this.count(this.enemy, place, 1);
    const near = REFUGE.enemyNear * this.count(this.enemy, place, 2);
    return Math.min(SAFE, this.march(place)) + beside + near + REFUGE.whim * this.grid.random();
  }

  private rateTarget(place: Place): number {
    const isSame = place.row === this.lastTarget?.row && place.col === this.lastTarget.col;
    const friends = TARGET.friendBeside * this.count(this.team, place, 1);
    const enemies = TARGET.enemyBeside * this.count(this.enemy, place, 1);
    return friends + enemies + (isSame ? TARGET.sameAsBefore : 0);
  }

  /** Keeping a little apart widens the line, and leaves the wounded a way back. */
  private rateStep(place: Place): number {
    const march = this.march(place);
    const progress = STEP.whim * this.grid.random() - march;
    if (this.turnsWaited > PATIENCE) return progress;
    const room = STEP.friendNear * this.count(this.team, place, 2);
    if (march > NEAR) return progress + room;
    return progress + room + STEP.enemyNear * this.count(this.enemy, place, 2) + this.rateContact(place);
  }

  /** Whoever steps up to an enemy is struck first. That is worth it only to join a friend. */
  private rateContact(place: Place): number {
    const enemy = this.grid.findNearest(this.enemy, place.row, place.col, 1);
    if (!enemy) return 0;
    const others = CONTACT.another * (this.count(this.enemy, place, 1) - 1);
    const help = CONTACT.friendBeside * this.count(this.team, enemy, 1);
    const advantage = this.count(this.team, enemy, 2) - this.count(this.enemy, enemy, 2);
    return CONTACT.first + others + help + CONTACT.advantage * advantage;
  }

  private march({ row, col }: Place): number {
    return this.grid.getMarchingDistance(this.enemy, row, col);
  }

  private count(team: number, { row, col }: Place, radius: number): number {
    return this.grid.countNear(team, row, col, radius);
  }
}

function best(places: Place[], rate: (place: Place) => number): Place | undefined {
  if (places.length < 2) return places[0];
  const ratings = places.map(rate);
  return places[ratings.indexOf(Math.max(...ratings))];
}
