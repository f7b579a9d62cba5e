export const UNIT_CLASSES = ['infantry', 'cavalry', 'chariot', 'elephant', 'artillery'] as const;
export type UnitClass = (typeof UNIT_CLASSES)[number];

/** The abilities that a unit is given. Heroic charge and shield charge follow from its class instead. */
export const ABILITIES = [
  'legionary-eagle',
  'berserker-rage',
  'phalanx',
  'anti-armour',
  'amok',
  'cantabrian-circle',
  'druidic-fervour',
] as const;
export type Ability = (typeof ABILITIES)[number];

/** All that a battle needs to know of a unit. */
export interface UnitStatistics {
  readonly name: string;
  readonly class: UnitClass;
  readonly ranged: boolean;
  readonly soldiers: number;
  readonly meleeAttack: number;
  readonly missileAttack: number;
  readonly charge: number;
  readonly armour: number;
  readonly shield: number;
  readonly defenceSkill: number;
  readonly morale: number;
  readonly speed: number;
  readonly abilities: readonly Ability[];
}

/** A unit type before a campaign has priced it. */
export interface UnitDesign extends UnitStatistics {
  readonly type: string;
  /** In units of plain infantry, whose price each campaign sets. */
  readonly price: number;
  readonly turns: number;
}

/** A unit type as one campaign pins it. */
export interface UnitType extends UnitStatistics {
  readonly type: string;
  readonly cost: number;
  readonly turns: number;
  /** Movement points a turn. */
  readonly movement: number;
  /** Who may recruit it. */
  readonly factions: readonly string[];
}

export function statisticsOf(unit: UnitStatistics): UnitStatistics {
  return {
    name: unit.name,
    class: unit.class,
    ranged: unit.ranged,
    soldiers: unit.soldiers,
    meleeAttack: unit.meleeAttack,
    missileAttack: unit.missileAttack,
    charge: unit.charge,
    armour: unit.armour,
    shield: unit.shield,
    defenceSkill: unit.defenceSkill,
    morale: unit.morale,
    speed: unit.speed,
    abilities: unit.abilities,
  };
}
