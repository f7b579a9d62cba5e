import type { Dice } from '@annales/engine';
import type { Army } from '../battle';
import { Fighter } from './fighter';

/** An army in the course of a battle. It is reused from fight to fight, so that odds allocate nothing. */
export class Line {
  readonly fighters: readonly Fighter[];
  /** How many units are still in the battle, and how many of those are druids. */
  size = 0;
  druids = 0;
  losses = 0;
  /** Its first `size` places hold the units still in the battle. */
  private readonly standing: Fighter[];

  constructor(readonly army: Army) {
    this.fighters = army.units.map((unit) => new Fighter(unit, this));
    this.standing = [...this.fighters];
  }

  reset(): void {
    this.size = 0;
    this.druids = 0;
    this.losses = 0;
    for (const fighter of this.fighters) {
      fighter.reset();
      this.standing[this.size++] = fighter;
      if (fighter.isDruid) this.druids++;
    }
  }

  draw(dice: Dice): Fighter {
    return this.at(dice.below(this.size));
  }

  drawAllyOf(fighter: Fighter, dice: Dice): Fighter {
    const drawn = this.at(dice.below(this.size - 1));
    return drawn === fighter ? this.at(this.size - 1) : drawn;
  }

  /** The last unit takes the place of the one that leaves. */
  remove(fighter: Fighter): void {
    this.standing[this.standing.indexOf(fighter)] = this.at(--this.size);
    if (fighter.isDruid) this.druids--;
  }

  private at(place: number): Fighter {
    const fighter = this.standing[place];
    if (!fighter) throw new RangeError(`The line has no place ${place}.`);
    return fighter;
  }
}
