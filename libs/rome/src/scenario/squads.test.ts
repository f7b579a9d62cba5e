import { battleOf, readScenario, scenarioOf } from './scenario';

const read = (unit: object) =>
  readScenario({
    Resolver: 'Veterans',
    attacker: { units: [unit] },
    defender: { units: [{ type: 'warband' }] },
  });
const hastati = (changes: object) => ({ type: 'hastati', ...changes });

describe('a Veterans scenario', () => {
  it('takes a type as ten fresh privates', () => {
    const [unit] = battleOf(read({ type: 'Hastati' }).value).attacker.units;
    expect(unit).toMatchObject({ name: 'Hastati', soldiers: 10 });
    expect(unit.veterans.squad[9]).toEqual({ number: 10, health: 7, rank: 0, morale: 100, endurance: 100 });
  });

  it('lets listed soldiers differ from what is written for them all', () => {
    const { value } = read(
      hastati({ soldiers: 3, rank: 'captain', health: 5, squad: [{ Health: 0 }, { rank: 7 }] }),
    );
    expect(value.attacker.units[0].squad.map(({ health, rank }) => [health, rank])).toEqual([
      [0, 4],
      [5, 7],
      [5, 4],
    ]);
    expect(battleOf(value).attacker.units[0].soldiers).toBe(2);
  });

  it('reads back as it was written out', () => {
    const { value } = read({
      name: 'Pikes',
      count: 2,
      attack: 2,
      defence: 3,
      range: 1.5,
      squad: [{ morale: 25 }],
    });
    expect(scenarioOf(battleOf(value))).toEqual(value);
    expect(readScenario(JSON.parse(JSON.stringify(value))).value).toEqual(value);
  });

  it.each([
    [hastati({ soldiers: 11 }), 'soldiers: must be a whole number from 1 to 10, not 11'],
    [hastati({ squad: Array(11).fill({}) }), 'squad: holds more than the 10 soldiers of a squad'],
    [hastati({ soldiers: 1, squad: [{}, {}] }), 'squad: lists 2 soldiers, but "soldiers" is 1'],
    [hastati({ squad: [] }), 'squad: has nobody in it'],
    [hastati({ health: 0 }), 'squad: has nobody in it'],
    [hastati({ health: 8 }), 'health: must be a whole number from 0 to 7, not 8'],
    [hastati({ squad: [{}, { health: -1 }] }), 'squad[1].health: must be a whole number from 0 to 7, not -1'],
    [
      hastati({ squad: [{ rank: 8 }] }),
      'squad[0].rank: must be a whole number from 0 to 7, or a rank such as "Captain", not 8',
    ],
    [hastati({ rank: 'admiral' }), 'rank: must be a whole number from 0 to 7'],
    [hastati({ morale: 60 }), 'morale: must be 0, 25, 50, 75 or 100, not 60'],
    [hastati({ endurance: 101 }), 'endurance: must be a whole number from 0 to 100'],
    [hastati({ meleeAttack: 3 }), 'meleeAttack: there is no field "meleeAttack"; the nearest is "attack"'],
    [{ attack: 2 }, 'defence: is missing'],
  ])('refuses %j, naming the field', (unit, fault) => {
    expect(read(unit).detail).toContain(`attacker.units[0].${fault}`);
  });
});
