import { battleOf, readScenario, scenarioOf } from '.';

const PIKEMEN = {
  name: 'Pikemen',
  count: 4,
  class: 'infantry',
  ranged: false,
  soldiers: 120,
  meleeAttack: 7,
  missileAttack: 0,
  charge: 0,
  armour: 3,
  shield: 2,
  defenceSkill: 9,
  morale: 7,
  speed: 6,
  abilities: ['phalanx'],
};
const defender = { units: [{ type: 'legionaries', count: 3 }] };
const withUnits = (...units) => ({ attacker: { units }, defender });
const read = (json) => battleOf(readScenario(json).value);

describe('a scenario', () => {
  it('musters units that are written out, and units from the roster', () => {
    const battle = read(withUnits(PIKEMEN));
    expect(battle.resolver).toBe('basic');
    expect(battle.attacker.units).toMatchObject(
      Array(4).fill({ name: 'Pikemen', soldiers: 120, defenceSkill: 9 }),
    );
    expect(battle.defender.units).toMatchObject(
      Array(3).fill({ name: 'Legionaries', abilities: ['legionary-eagle'] }),
    );
    expect(new Set([...battle.attacker.units, ...battle.defender.units].map(({ id }) => id)).size).toBe(7);
  });

  it('lets a figure beside a type replace the roster’s', () => {
    expect(read(withUnits({ type: 'hastati', soldiers: 40 })).attacker.units).toMatchObject([
      { soldiers: 40, meleeAttack: 17 },
    ]);
  });

  it('ignores letter case and word breaks in every name', () => {
    const loud = {
      Resolver: 'QUICK',
      ATTACKER: {
        Units: [{ Type: 'War Elephants', melee_attack: 3, abilities: ['Amok'], class: 'Elephant' }],
      },
      defender,
    };
    expect(read(loud)).toEqual(
      read({ resolver: 'quick', ...withUnits({ type: 'war-elephants', meleeAttack: 3 }) }),
    );
  });

  it('holds up to 500 units a side', () => {
    expect(read(withUnits({ type: 'hastati', count: 500 })).attacker.units).toHaveLength(500);
  });

  it('can be made from a battle, and gives that battle again', () => {
    const battle = read({
      attacker: { units: [PIKEMEN, { type: 'velites' }, PIKEMEN], lostEagles: 2, veryHighTax: true },
      defender,
    });
    expect(read(JSON.parse(JSON.stringify(scenarioOf(battle))))).toEqual(battle);
    expect(scenarioOf(battle).attacker.units.map(({ count }) => count)).toEqual([4, 1, 4]);
  });

  it.each([
    [
      withUnits({ type: 'legionares' }),
      'attacker.units[0].type: there is no unit type "legionares"; the nearest is "legionaries".',
    ],
    [
      withUnits({ ...PIKEMEN, abilities: ['phalanks'] }),
      'attacker.units[0].abilities[0]: there is no ability "phalanks"; the nearest is "phalanx".',
    ],
    [
      withUnits(PIKEMEN, { ...PIKEMEN, armor: 3 }),
      'attacker.units[1].armor: there is no field "armor"; the nearest is "armour".',
    ],
    [
      withUnits({ ...PIKEMEN, class: 'calvary' }),
      'attacker.units[0].class: there is no class "calvary"; the nearest is "cavalry".',
    ],
    [
      { ...withUnits(PIKEMEN), resolver: 'basics' },
      'resolver: there is no resolver "basics"; the nearest is "basic".',
    ],
    [{ atacker: defender, defender }, 'atacker: there is no field "atacker"; the nearest is "attacker".'],
    [withUnits({ ...PIKEMEN, Armour: 1 }), 'attacker.units[0].Armour: is given twice.'],
    [
      withUnits({ ...PIKEMEN, armour: -1 }),
      'attacker.units[0].armour: must be a number from 0 to 1,000,000, not -1.',
    ],
    [
      withUnits({ ...PIKEMEN, morale: undefined }),
      'attacker.units[0].morale: is missing; give a number from 0 to 1,000,000.',
    ],
    [
      withUnits({ ...PIKEMEN, speed: '6' }),
      'attacker.units[0].speed: must be a number from 0 to 1,000,000, not "6".',
    ],
    [
      withUnits({ ...PIKEMEN, soldiers: 0.5 }),
      'attacker.units[0].soldiers: must be a whole number from 1 to 1,000,000, not 0.5.',
    ],
    [
      withUnits({ ...PIKEMEN, name: 'a\u001b[2J' }),
      'attacker.units[0].name: must be a name of 1 to 60 characters, on one line, not "a\\u001b[2J".',
    ],
    [withUnits(), 'attacker.units: is empty; an army needs at least one unit.'],
    [
      withUnits({ type: 'hastati', count: 500 }, PIKEMEN),
      'attacker.units: holds more than the limit of 500 units a side.',
    ],
    [{ defender }, 'attacker: is missing; give an army, like {"units": […]}.'],
    [[], 'the scenario: must be an object with an attacker and a defender, not [].'],
  ])('is refused with the path and the cause (%#)', (json, detail) => {
    expect(readScenario(json).detail).toBe(detail);
  });
});

it.each([
  [Array(200_000).fill({}), 'attacker.units: holds more than the limit of 500 units a side.'],
  [[{ type: 'hastati', abilities: Array(200_000).fill(1) }], 'attacker.units[0].abilities[0]: must be'],
])('stops at the first of very many faults (%#)', (units, fault) => {
  expect(readScenario({ attacker: { units }, defender: { units } }).detail).toContain(fault);
});
