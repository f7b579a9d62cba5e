import { archers, fought, HIGH, LOW, unit } from '../../testing/battles';

const casualties = (engagement) => engagement.strikes.map((strike) => strike.casualties);
const chances = (engagement) => engagement.breakTests.map(({ chance }) => chance);
const blow = (striker, target, normal = 0) =>
  fought([striker], [target], { normals: [normal] }).first.strikes[0];

describe('the kind of an engagement', () => {
  it('is certain between two of a kind, and takes no roll', () => {
    const melee = fought([unit('a')], [unit('d')]).first;
    const ranged = fought([archers('a')], [archers('d')]).first;
    expect([melee.kind, melee.closing, ranged.kind, ranged.closing]).toEqual([
      'melee',
      undefined,
      'ranged',
      undefined,
    ]);
  });

  it.each([
    [5, 5, 50],
    [8, 5, 80],
    [5, 7, 30],
    [10, 5, 95],
    [1, 9, 5],
  ])('with melee speed %i against missile speed %i is melee %i times in 100', (melee, missile, chance) => {
    const pair = [[unit('m', { speed: melee })], [archers('r', { speed: missile })]];
    expect(fought(...pair).first.closing.chance).toBe(chance);
    expect(fought(...pair.toReversed()).first.closing.chance).toBe(chance);
    const kindOn = (roll) => fought(...pair, { fractions: [roll / 100] }).first.kind;
    expect([kindOn(chance - 0.01), kindOn(chance + 0.01)]).toEqual(['melee', 'ranged']);
  });
});

describe('casualties', () => {
  it('in melee are a tenth of the target × attack ÷ (armour + shield + skill) × (N + 1)', () => {
    expect(blow(unit('a', { meleeAttack: 20 }), unit('d', { soldiers: 200 }), 0.5).casualties).toBe(
      20 * 2 * 1.5,
    );
  });

  it('at range leave out defence skill', () => {
    expect(blow(archers('a'), archers('d'), 0.5).casualties).toBe(10 * (12 / 6) * 1.5);
  });

  it('at range are never inflicted by a melee unit', () => {
    const { strikes } = fought([unit('a')], [archers('d')], { fractions: [HIGH] }).first;
    expect(strikes).toMatchObject([{ by: 'd', target: 'a', casualties: 20 }]);
  });

  it('in melee come from a ranged unit’s melee attack', () => {
    const { strikes } = fought([archers('a', { meleeAttack: 5 })], [unit('d')], { fractions: [LOW] }).first;
    expect(strikes[0].casualties).toBe(5);
  });

  it('are reckoned for both sides from their sizes at the start, with an N each', () => {
    expect(casualties(fought([unit('a')], [unit('d')], { normals: [4, 1] }).first)).toEqual([50, 20]);
  });

  it.each([
    [-2.5, 0],
    [-0.75, 3],
    [-0.76, 2],
    [30, 100],
  ])('on N = %d are %i: rounded halves up, never healing, never more than the unit', (normal, expected) => {
    expect(blow(unit('a'), unit('d'), normal).casualties).toBe(expected);
  });

  it('cap the ratio at 10, at range and in melee', () => {
    const naked = { armour: 0, shield: 0, defenceSkill: 0 };
    expect(blow(archers('a'), archers('d', naked), -0.5)).toMatchObject({ ratio: 10, casualties: 50 });
    expect(blow(unit('a'), unit('d', naked), -0.5)).toMatchObject({ ratio: 10, casualties: 50 });
    expect(blow(unit('a', { meleeAttack: 500 }), unit('d'), -0.5)).toMatchObject({
      ratio: 10,
      casualties: 50,
    });
  });

  it('are none from no attack against no protection', () => {
    const nothing = { meleeAttack: 0, armour: 0, shield: 0, defenceSkill: 0 };
    expect(blow(unit('a', nothing), unit('d', nothing), -3)).toMatchObject({
      ratio: 0,
      unrounded: 0,
      casualties: 0,
    });
  });

  it.each([
    ['cavalry', false, 16],
    ['chariot', false, 16],
    ['elephant', false, 16],
    ['cavalry', true, 10],
    ['infantry', false, 10],
    ['artillery', true, 10],
  ])('from %s (ranged: %s) with attack 10 and charge 6 use %i', (unitClass, ranged, attack) => {
    expect(blow(unit('a', { class: unitClass, ranged, charge: 6 }), unit('d')).attack.value).toBe(attack);
  });
});

describe('the chance to break', () => {
  const peasants = unit('peasants', { morale: 3 });

  it('is 70% for peasants of morale 3 who lost nobody', () => {
    expect(chances(fought([peasants], [unit('d')], { normals: [0, -1] }).first)[0]).toBe(70);
  });

  it('is 90% when they lose a half and the enemy a quarter', () => {
    const { first } = fought([peasants], [unit('d')], { normals: [1.5, 4] });
    expect(casualties(first)).toEqual([25, 50]);
    expect(chances(first)).toEqual([70 + 20, 30 + 5]);
  });

  it('counts an enemy who lost nobody as having lost one soldier', () => {
    const { first } = fought([unit('a')], [unit('d', { soldiers: 50 })], { normals: [-1, -0.6] });
    expect(casualties(first)).toEqual([0, 4]);
    expect(chances(first)).toEqual([30 + 20, 30]);
  });

  it('is never under 5% nor over 100%', () => {
    expect(chances(fought([unit('a', { morale: 15 })], [unit('d', { morale: 0 })]).first)).toEqual([5, 100]);
  });

  it('is not rounded', () => {
    expect(chances(fought([unit('a', { morale: 7.25 })], [unit('d')]).first)[0]).toBe(37.5);
  });

  it('is met by a roll below it', () => {
    const { breakTests } = fought([unit('a')], [unit('d')], { fractions: [0.3999, 0.4] }).first;
    expect(breakTests).toMatchObject([
      { chance: 40, broke: true },
      { chance: 40, roll: 40, broke: false },
    ]);
  });

  it('is not tested when either unit is destroyed', () => {
    const { first, ending } = fought([unit('a')], [unit('d')], { normals: [9, 0] });
    expect(first.breakTests).toEqual([]);
    expect(ending).toMatchObject({
      result: 'attacker',
      attacker: [{ soldiers: 90 }],
      defender: [{ fate: 'destroyed' }],
    });
  });
});
