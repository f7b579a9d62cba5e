import type { Ability, UnitClass, UnitDesign } from './unit-type';

type Row = readonly [
  name: string,
  soldiers: number,
  meleeAttack: number,
  missileAttack: number,
  charge: number,
  armour: number,
  shield: number,
  defenceSkill: number,
  morale: number,
  speed: number,
  price: number,
  turns: number,
  ...abilities: Ability[],
];

// Attack is about twice protection, and morale about 7. With less, most battles run to the limit and are drawn.
// prettier-ignore
const ROWS: readonly (readonly [UnitClass, readonly Row[]])[] = [
  //                      men  melee missile charge armour shield skill morale speed price turns
  ['infantry', [
    ['Peasants',          120,   8,     0,     0,     1,     1,     2,    3,     5,   0.6,  1],
    ['Spearmen',          100,  14,     0,     0,     2,     3,     3,    6,     5,   0.95, 1],
    ['Warband',           120,  18,     0,     0,     1,     3,     3,    6,     6,   1,    1],
    ['Hastati',           100,  17,     0,     0,     3,     4,     3,    7,     5,   1.2,  1],
    ['Scutarii',          100,  19,     0,     0,     2,     4,     3,    7,     6,   1.2,  1],
    ['Falxmen',           100,  25,     0,     0,     2,     0,     5,    7,     6,   1.15, 1],
    ['Legionaries',       100,  21,     0,     0,     5,     4,     4,    8,     5,   1.8,  2, 'legionary-eagle'],
    ['Triarii',            80,  18,     0,     0,     6,     4,     5,    8,     4,   1.65, 2, 'legionary-eagle'],
    ['Pikemen',           120,  14,     0,     0,     2,     2,     4,    7,     4,   1,    1, 'phalanx'],
    ['Hoplites',          100,  14,     0,     0,     4,     4,     3,    7,     6,   1.15, 1, 'phalanx'],
    ['Silver Shields',    100,  18,     0,     0,     4,     2,     5,    8,     6,   1.4,  2, 'phalanx'],
    ['Sacred Band',        80,  19,     0,     0,     5,     4,     3,    9,     6,   1.6,  2, 'phalanx'],
    ['Berserkers',         80,  14,     0,     0,     1,     1,     5,    7,     7,   2.3,  2, 'berserker-rage'],
    ['Druids',             60,  14,     0,     0,     2,     2,     4,    7,     5,   1.6,  2, 'druidic-fervour'],
    ['Javelinmen',         80,   7,    12,     0,     1,     1,     3,    5,     7,   1.1,  1, 'anti-armour'],
    ['Velites',            80,   8,    13,     0,     1,     2,     3,    5,     7,   1.2,  1, 'anti-armour'],
    ['Peltasts',           80,  10,    14,     0,     1,     3,     3,    6,     6,   1.4,  1, 'anti-armour'],
    ['Slingers',           80,   5,    13,     0,     0,     2,     2,    5,     6,   0.95, 1],
    ['Archers',            80,   6,    15,     0,     2,     0,     3,    5,     6,   1.05, 1],
    ['Cretan Archers',     80,   9,    19,     0,     2,     2,     3,    7,     6,   1.7,  1],
  ]],
  ['cavalry', [
    ['Light Horse',        80,  10,     0,     6,     2,     2,     3,    6,    10,   1.45, 1],
    ['Equites',            80,  11,     0,     6,     3,     3,     3,    7,     9,   1.7,  1],
    ['Noble Cavalry',      80,  14,     0,     7,     4,     3,     3,    7,     9,   1.9,  1],
    ['Companions',         80,  14,     0,    11,     5,     1,     5,    8,    10,   2.3,  2],
    ['Cataphracts',        80,  13,     0,    11,    10,     0,     4,    8,     7,   2.2,  2],
    ['Numidian Cavalry',   80,   8,    14,     0,     1,     2,     4,    6,    12,   2.75, 1, 'anti-armour'],
    ['Horse Archers',      80,   7,    15,     0,     2,     0,     4,    6,    11,   2.5,  1, 'cantabrian-circle'],
  ]],
  ['chariot', [
    ['Chariots',           60,  13,     0,     9,     2,     2,     4,    6,     9,   1.5,  1],
    ['Scythed Chariots',   60,  12,     0,    18,     4,     0,     3,    6,     8,   1.45, 2],
  ]],
  ['elephant', [
    ['Forest Elephants',   60,  20,     0,    12,     7,     0,     6,    7,     6,   1.4,  2, 'amok'],
    ['War Elephants',      60,  24,     0,    14,    10,     0,     6,    8,     5,   1.6,  3, 'amok'],
  ]],
  ['artillery', [
    ['Stone Throwers',     60,   4,    24,     0,     1,     1,     2,    5,     2,   0.7,  1],
    ['Ballista',           60,   4,    30,     0,     2,     1,     2,    6,     3,   0.8,  1],
    ['Onager',             60,   4,    40,     0,     3,     1,     2,    7,     2,   1,    2],
  ]],
];

function design(unitClass: UnitClass, row: Row): UnitDesign {
  const [name, soldiers, meleeAttack, missileAttack, charge, armour, shield, defenceSkill, ...rest] = row;
  const [morale, speed, price, turns, ...abilities] = rest;
  return {
    type: name.toLowerCase().replaceAll(' ', '-'),
    name,
    class: unitClass,
    ranged: missileAttack > 0,
    soldiers,
    meleeAttack,
    missileAttack,
    charge,
    armour,
    shield,
    defenceSkill,
    morale,
    speed,
    abilities,
    price,
    turns,
  };
}

export const UNIT_DESIGNS: readonly UnitDesign[] = ROWS.flatMap(([unitClass, rows]) =>
  rows.map((row) => design(unitClass, row)),
);
