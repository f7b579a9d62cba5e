import type { Combatant, Survivor } from '../../battle/battle';
import {
  FULL_MORALE,
  HIGHEST_RANK,
  isFit,
  isServing,
  MORALE_STEP,
  pointsOf,
  type Soldier,
} from '../squads/soldier';
import type { SquadStatistics } from '../squads/statistics';
import type { Muster } from './records';

export function musterOf({ id, veterans }: Combatant): Muster {
  if (!veterans) throw new RangeError(`Unit ${id} was not mustered for a Veterans battle.`);
  return veterans;
}

/** A soldier in the course of a battle. */
export class Man {
  health = 0;
  morale = 0;
  endurance = 0;
  readonly rank: number;

  constructor(
    readonly asMustered: Soldier,
    readonly place: number,
    readonly statistics: SquadStatistics,
  ) {
    this.rank = asMustered.rank;
  }

  get isFighting(): boolean {
    return isFit(this);
  }

  reset(): void {
    this.health = this.asMustered.health;
    this.morale = this.asMustered.morale;
    this.endurance = this.asMustered.endurance;
  }

  /** Every survivor is promoted, and takes heart from each of his side's feats. */
  afterwards(feats: number): Soldier {
    const { health, rank, morale, endurance } = this;
    const soldier = { number: this.asMustered.number, health, rank, morale, endurance };
    if (!isServing(soldier)) return soldier;
    return {
      ...soldier,
      rank: Math.min(HIGHEST_RANK, rank + 1),
      morale: Math.min(FULL_MORALE, morale + feats * MORALE_STEP),
    };
  }
}

/** A squad in the course of a battle. */
export class Band {
  readonly id: string;
  readonly statistics: SquadStatistics;
  readonly men: readonly Man[];

  constructor(unit: Combatant) {
    const { statistics, squad } = musterOf(unit);
    this.id = unit.id;
    this.statistics = statistics;
    this.men = squad.map((soldier, place) => new Man(soldier, place, statistics));
  }

  get fighters(): Man[] {
    return this.men.filter(isFit);
  }

  get isFighting(): boolean {
    return this.men.some(isFit);
  }

  get isEliminated(): boolean {
    return !this.isFighting && this.men.some(({ asMustered }) => isFit(asMustered));
  }

  get hasStrengthLeft(): boolean {
    return this.men.some((man) => man.endurance > 0 && isFit(man));
  }

  /** Killed or deserted in this battle. */
  get losses(): number {
    return this.men.filter((man) => isServing(man.asMustered) && !isServing(man)).length;
  }

  pointsIn(statistic: 'attack' | 'defence'): number {
    return this.men.reduce(
      (sum, man) => (isFit(man) ? sum + pointsOf(this.statistics[statistic], man) : sum),
      0,
    );
  }

  survivor(feats: number): Survivor {
    const squad = this.men.map((man) => man.afterwards(feats));
    const soldiers = squad.filter(isServing).length;
    if (soldiers === 0) return { id: this.id, soldiers, fate: 'destroyed', squad };
    return { id: this.id, soldiers, fate: this.isFighting ? 'standing' : 'routed', squad };
  }
}
