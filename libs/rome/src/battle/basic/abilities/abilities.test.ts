import { archers, fought, HIGH, LOW, many, unit } from '../../../testing/battles';

const having = (ability, changes = {}) => ({ abilities: [ability], ...changes });
const morales = (engagement) => engagement.breakTests.map(({ morale }) => morale.value);
const moraleOf = (army, enemy = [unit('d')]) => morales(fought(army, enemy).first)[0];
const BOTH_HOLD = [HIGH, HIGH];

describe('legionary eagle', () => {
  const legions = many(2, 'legion', having('legionary-eagle'));

  it('gives its own army +1 morale, once', () => {
    expect(morales(fought([unit('a'), ...legions], [unit('d')]).first)).toEqual([8, 7]);
  });

  it('lasts after the legion has left the battle', () => {
    expect(morales(fought([legions[0], unit('a')], many(2, 'd')).engagements[1])).toEqual([8, 7]);
  });

  it.each([
    [7, 3, false, 6.4],
    [2, 10, false, 1],
    [0.5, 1, false, 0.5],
    [3, 10, true, 1],
    [1, 1, true, 0],
  ])(
    'when lost: morale %d, %i eagles and very high tax %s leave %d',
    (morale, lostEagles, veryHighTax, left) => {
      expect(moraleOf({ units: [unit('a', { morale })], lostEagles, veryHighTax })).toBeCloseTo(left, 12);
    },
  );
});

describe('very high tax', () => {
  it('costs the army that feels it 1 morale', () => {
    expect(morales(fought([unit('a')], { units: [unit('d')], veryHighTax: true }).first)).toEqual([7, 6]);
  });
});

describe('berserker rage', () => {
  const berserkers = unit('b', having('berserker-rage', { morale: 0 }));

  it('doubles melee attack, and strips armour and shield', () => {
    expect(fought([berserkers], [unit('d')]).first.strikes).toMatchObject([
      { attack: { value: 20 }, casualties: 20 },
      { protection: 4, casualties: 25 },
    ]);
  });

  it('leaves missiles the capped ratio of 10', () => {
    expect(fought([berserkers], [archers('d')], { fractions: [HIGH] }).first.strikes[0]).toMatchObject({
      protection: 0,
      ratio: 10,
    });
  });

  it('breaks 5 times in 100 whatever happens', () => {
    const test = (roll) =>
      fought([berserkers], [unit('d')], { normals: [-1, 2], fractions: [roll] }).first.breakTests[0];
    expect([test(0.0499), test(0.0501)]).toMatchObject([
      { chance: 5, broke: true },
      { chance: 5, broke: false },
    ]);
  });
});

describe('heroic charge', () => {
  const horse = unit('horse', { class: 'cavalry', charge: 6 });
  const figures = (engagement) => [engagement.strikes[0].attack.value, morales(engagement)[0]];

  it('doubles the charge and adds half to morale, with fewer than half the enemy’s units', () => {
    expect(figures(fought([horse], many(3, 'd')).first)).toEqual([22, 10.5]);
    expect(figures(fought([horse], many(2, 'd')).first)).toEqual([16, 7]);
  });

  it('counts the units still in the battle', () => {
    const { engagements } = fought([horse], many(3, 'd'), { fractions: [HIGH, LOW, LOW] });
    expect(engagements.map(figures)).toEqual([
      [22, 10.5],
      [16, 7],
    ]);
  });

  it.each([{ class: 'chariot' }, { class: 'elephant' }, { ranged: true }])('is not for %j', (changes) => {
    expect(moraleOf([{ ...horse, ...changes }], many(3, 'd'))).toBe(7);
  });
});

describe('phalanx', () => {
  const pikes = unit('pikes', having('phalanx'));

  it('doubles defence skill alone', () => {
    expect(fought([unit('a')], [pikes]).first.strikes[0].protection).toBe(3 + 3 + 8);
  });

  it('halves speed, unrounded, for closing and for fleeing', () => {
    expect(fought([archers('a')], [pikes]).first.closing.chance).toBe(25);
    expect(fought([unit('a')], [pikes], { fractions: [HIGH, LOW] }).flights[0].chance).toBe(25);
  });
});

describe('anti-armour', () => {
  const skirmishers = archers('s', having('anti-armour'));

  it('halves the enemy’s armour, and not its shield, at range', () => {
    const { strikes } = fought([skirmishers], [archers('d')]).first;
    expect(strikes.map(({ protection }) => protection)).toEqual([1.5 + 3, 6]);
  });

  it('does nothing in melee', () => {
    expect(fought([skirmishers], [unit('d')], { fractions: [LOW] }).first.strikes[0].protection).toBe(10);
  });
});

describe('elephants running amok', () => {
  const elephants = unit('e', having('amok', { class: 'elephant', charge: 10 }));
  const ally = unit('ally', { soldiers: 50, defenceSkill: 14 });
  const AMOK = 0.0999;

  it('happens on a roll under 10', () => {
    const target = (roll) =>
      fought([elephants, ally], [unit('d')], { fractions: [roll] }).first.strikes[0].target;
    expect([target(AMOK), target(0.1001)]).toEqual(['ally', 'd']);
  });

  it('strikes the ally by its own size and protection, spares the enemy, and tests only the pair', () => {
    const { first, ending } = fought([elephants, ally], [unit('d')], { fractions: [AMOK] });
    expect(first.strikes[0]).toMatchObject({
      amok: { ranAmok: true },
      targetSoldiers: 50,
      protection: 20,
      casualties: 5,
    });
    expect(first.breakTests).toMatchObject([{ unit: 'e' }, { unit: 'd', own: { lost: 0 } }]);
    expect([ending.attacker[1].soldiers, ending.defender[0].soldiers]).toEqual([45, 100]);
  });

  it('can pick any ally, but never the elephants', () => {
    const victim = (pick) =>
      fought([elephants, ...many(2, 'ally')], [unit('d')], { picks: [0, pick] }).first.strikes[0].target;
    expect([victim(0), victim(1)].toSorted()).toEqual(['ally1', 'ally2']);
  });

  it('can destroy the ally, and then has nobody left to trample', () => {
    const { engagements, ending } = fought([elephants, ally], [unit('d')], {
      fractions: [AMOK, ...BOTH_HOLD],
      normals: [9, -1],
    });
    expect(ending.attacker[1].fate).toBe('destroyed');
    expect(engagements[1].strikes[0]).not.toHaveProperty('amok');
  });

  it('is rolled in a pursuit, but not when the elephants cannot strike', () => {
    const pursuit = fought([elephants, ally], [unit('d')], { fractions: [HIGH, HIGH, LOW, HIGH, AMOK] });
    expect(pursuit.engagements[1]).toMatchObject({ fleeing: 'd', strikes: [{ target: 'ally' }] });
    const shotAt = fought([elephants, ally], [archers('d')], { fractions: [HIGH] });
    expect(shotAt.first.strikes.map(({ by, amok }) => [by, amok])).toEqual([['d', undefined]]);
  });
});

describe('cantabrian circle', () => {
  const horseArchers = archers('h', having('cantabrian-circle', { class: 'cavalry' }));

  it('halves the missile attack of those who shoot at it', () => {
    expect(fought([archers('a')], [horseArchers]).first.strikes.map(({ attack }) => attack.value)).toEqual([
      6, 12,
    ]);
  });

  it('leaves melee attack alone', () => {
    expect(fought([unit('a')], [horseArchers], { fractions: [LOW] }).first.strikes[0].attack.value).toBe(10);
  });
});

describe('druidic fervour', () => {
  const druids = (count, id = 'druids') => many(count, id, having('druidic-fervour', { morale: 10 }));
  const ten = { morale: 10 };

  it.each([
    [1, 11, 9.5],
    [2, 12, 9],
    [6, 15, 7.5],
  ])('of %i units turns morale 10 into %d for friends and %d for foes', (count, friend, foe) => {
    expect(morales(fought([unit('a', ten), ...druids(count)], [unit('d', ten)]).first)).toEqual([
      friend,
      foe,
    ]);
  });

  it('lifts the druids too, and ends when they leave', () => {
    const { engagements } = fought([...druids(1), unit('a', ten)], many(2, 'd', ten));
    expect(engagements.map(morales)).toEqual([
      [11, 9.5],
      [10, 10],
    ]);
  });

  it('multiplies after every addition, with each source on record', () => {
    const horse = unit('horse', { class: 'cavalry' });
    const army = {
      units: [horse, unit('legion', having('legionary-eagle')), ...druids(1)],
      lostEagles: 2,
      veryHighTax: true,
    };
    const { morale } = fought(army, [...many(5, 'd'), ...druids(2, 'foe')]).first.breakTests[0];
    expect(morale.value).toBeCloseTo((7 + 1 - 0.4 - 1) * 1.5 * 1.1 * 0.9, 12);
    expect(morale.modifiers.map(({ source, amount }) => [source, amount])).toEqual([
      ['legionary-eagle', 1],
      ['very-high-tax', -1],
      ['lost-eagles', -0.4],
      ['heroic-charge', 1.5],
      ['druidic-fervour', 1.1],
      ['enemy-druids', 0.9],
    ]);
  });
});

describe('shield charge', () => {
  const attacks = ({ engagements }) =>
    engagements.map(({ strikes }) => strikes.find(({ by }) => by === 'a')?.attack.value);
  const bloodless = { fractions: Array(14).fill(HIGH), normals: Array(16).fill(-1) };
  const eightRounds = (changes) => attacks(fought([unit('a', changes)], [unit('d')], bloodless));

  it('adds the shield to attack in every fourth engagement', () => {
    expect(eightRounds({})).toEqual([10, 10, 10, 13, 10, 10, 10, 13]);
  });

  it('adds nothing for berserkers or cavalry', () => {
    expect(eightRounds(having('berserker-rage'))).toEqual(Array(8).fill(20));
    expect(eightRounds({ class: 'cavalry' })).toEqual(Array(8).fill(10));
  });

  it('counts engagements at range and in pursuit, across skirmishes', () => {
    const volley = [HIGH, ...BOTH_HOLD];
    const rout = [LOW, HIGH, LOW, HIGH];
    const pursuit = [LOW, LOW];
    const battle = fought([unit('a', { morale: 30 })], [archers('d1'), unit('d2')], {
      fractions: [...volley, ...rout, ...pursuit],
    });
    expect(attacks(battle)).toEqual([undefined, 10, 10, 13]);
  });
});
