import type { Dice } from '@annales/engine';
import { ORDINARY_RULES } from '../../campaign/rules';
import type { Army, Battle, BattleSide, Combatant, Survivor } from '../battle';
import { rollPercent } from '../percent';
import type { Field, Recorder, Resolver } from '../resolver';

export interface UnitStrength {
  readonly id: string;
  readonly soldiers: number;
  readonly attack: number;
  readonly defence: number;
  readonly strength: number;
}

export interface WeighedArmy {
  readonly units: readonly (UnitStrength & { readonly casualties: number })[];
  readonly strength: number;
  /** The percentage of its soldiers that it lost, and the range that this was drawn from. */
  readonly loss: { readonly least: number; readonly most: number; readonly percent: number };
}

export interface Weighing {
  readonly attacker: WeighedArmy;
  readonly defender: WeighedArmy;
  /** The attacker's chance to win, in per cent. */
  readonly chance: number;
  readonly roll: number;
  readonly winner: BattleSide;
}

const EVEN_CHANCE = 50;

function strengthOf(unit: Combatant): UnitStrength {
  const attack = Math.max(unit.meleeAttack + unit.charge, unit.missileAttack);
  const defence = unit.armour + unit.shield + unit.defenceSkill;
  return {
    id: unit.id,
    soldiers: unit.soldiers,
    attack,
    defence,
    strength: unit.soldiers * attack * defence,
  };
}

class Host {
  readonly units: readonly UnitStrength[];
  readonly strength: number;
  private readonly loss = { least: 0, most: 0, percent: 0 };

  constructor(army: Army) {
    this.units = army.units.map(strengthOf);
    this.strength = this.units.reduce((total, unit) => total + unit.strength, 0);
  }

  loseBetween(least: number, most: number, dice: Dice): void {
    this.loss.least = least;
    this.loss.most = most;
    this.loss.percent = least + (most - least) * dice.fraction();
  }

  lossOf(unit: UnitStrength): number {
    return Math.round((unit.soldiers * this.loss.percent) / 100);
  }

  weighed(): WeighedArmy {
    const units = this.units.map((unit) => ({ ...unit, casualties: this.lossOf(unit) }));
    return { units, strength: this.strength, loss: { ...this.loss } };
  }
}

class QuickField implements Field {
  readonly engagements = 1;
  private readonly hosts: Readonly<Record<BattleSide, Host>>;

  constructor(battle: Battle) {
    this.hosts = { attacker: new Host(battle.attacker), defender: new Host(battle.defender) };
  }

  fight(dice: Dice, record?: Recorder): BattleSide {
    const { attacker, defender } = this.hosts;
    const chance = this.percentOfStrength(attacker);
    const roll = rollPercent(dice);
    const winner = roll < chance ? 'attacker' : 'defender';
    const victors = this.hosts[winner];
    const beaten = victors === attacker ? defender : attacker;
    beaten.loseBetween(this.percentOfStrength(victors), 100, dice);
    victors.loseBetween(0, this.percentOfStrength(beaten), dice);
    record?.({
      type: 'StrengthsWeighed',
      data: { attacker: attacker.weighed(), defender: defender.weighed(), chance, roll, winner },
    });
    return winner;
  }

  lossesOf(side: BattleSide): number {
    const host = this.hosts[side];
    return host.units.reduce((total, unit) => total + host.lossOf(unit), 0);
  }

  survivorsOf(side: BattleSide): Survivor[] {
    const host = this.hosts[side];
    return host.units.map((unit) => {
      const soldiers = unit.soldiers - host.lossOf(unit);
      return { id: unit.id, soldiers, fate: soldiers > 0 ? 'standing' : 'destroyed' };
    });
  }

  private percentOfStrength(host: Host): number {
    const total = this.hosts.attacker.strength + this.hosts.defender.strength;
    return total > 0 ? (100 * host.strength) / total : EVEN_CHANCE;
  }
}

export const quickResolver: Resolver = {
  name: 'Quick',
  description: 'One roll, weighted by the strength of the two armies. Abilities and morale play no part.',
  neverDraws: true,
  drawUp: (battle) => new QuickField(battle),
  rules: ORDINARY_RULES,
};
