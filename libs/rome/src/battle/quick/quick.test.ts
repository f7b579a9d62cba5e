import { archers, fought, unit } from '../../testing/battles';

const quick = (attacker, defender, fractions = []) => fought(attacker, defender, { fractions }, 'quick');
const weighing = (...args) => quick(...args).all('StrengthsWeighed')[0];
const left = ({ ending }) =>
  [ending.attacker, ending.defender].map((side) => side.map(({ soldiers }) => soldiers));

/** Strengths of 30,000 and 10,000. */
const STRONG = [unit('a1', { soldiers: 200 }), unit('a2')];
const WEAK = [unit('d')];

describe('the quick resolver', () => {
  it('weighs soldiers × attack × defence, with the charge, or the missile if that is higher', () => {
    const army = [
      unit('horse', { class: 'cavalry', charge: 5 }),
      archers('bows'),
      archers('darts', { missileAttack: 2 }),
    ];
    const { attacker } = weighing(army, WEAK);
    expect(attacker.units.map(({ strength }) => strength)).toEqual([15_000, 12_000, 10_000]);
    expect(attacker.strength).toBe(37_000);
  });

  it('gives each army its share of the strength as its chance', () => {
    expect(weighing(STRONG, WEAK).chance).toBe(75);
    expect([0.7499, 0.75].map((roll) => quick(STRONG, WEAK, [roll]).ending.result)).toEqual([
      'attacker',
      'defender',
    ]);
  });

  it('costs the loser from the winner’s share to everything, and the winner from nothing to the loser’s share', () => {
    expect(left(quick(STRONG, WEAK, [0, 0, 0]))).toEqual([[200, 100], [25]]);
    expect(left(quick(STRONG, WEAK, [0, 0.99999, 0.99999]))).toEqual([[150, 75], [0]]);
    expect(left(quick(STRONG, WEAK, [0.9, 0, 0.99999]))).toEqual([[150, 75], [25]]);
  });

  it('rounds casualties halves up: 12.5% of 100 is 13', () => {
    expect(left(quick(STRONG, WEAK, [0, 0, 0.5]))[0]).toEqual([175, 87]);
  });

  it('tosses a coin between two armies of no strength', () => {
    expect(weighing([unit('a', { meleeAttack: 0 })], [unit('d', { meleeAttack: 0 })]).chance).toBe(50);
  });
});
