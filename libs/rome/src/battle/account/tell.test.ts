import { archers, battle, fought, HIGH, LOW, unit } from '../../testing/battles';
import { labellerFor, tell, tellEnding, workingLine } from '.';
import { rolled } from './working';

const lines = (working) => [workingLine(working), ...working.parts.flatMap(lines)];
const told = ({ events }, type) =>
  tell(
    events.find((event) => event.type === type),
    (id) => id,
  );
const allLines = (...args) => told(...args).happenings.flatMap(({ working }) => lines(working));

describe('a battle’s account', () => {
  it('sets a break test out with its real numbers', () => {
    const battleFought = fought([unit('a')], [unit('d')], { normals: [0, 0.2], fractions: [0.57] });
    expect(allLines(battleFought, 'EngagementFought')).toEqual(
      expect.arrayContaining([
        'break chance 42% = 100 − 7 × 10 + 12; rolled 57; held',
        'shock of losses 12 = (12 ÷ 100) ÷ (10 ÷ 100) × 10',
      ]),
    );
  });

  it('follows casualties down to each modifier and its source', () => {
    const horse = unit('horse', { class: 'cavalry', charge: 4, abilities: ['berserker-rage'] });
    const { happenings } = told(
      fought([horse], [unit('pikes', { abilities: ['phalanx'] })], { normals: [-0.33] }),
      'EngagementFought',
    );
    expect(happenings[0].sentence).toBe('horse strike pikes, killing 13 of 100.');
    expect(lines(happenings[0].working)).toEqual([
      'casualties 13 = 100 × 10% × 2 × (−0.33 + 1); 13.4 is rounded',
      'ratio 2 = 28 ÷ 14',
      'melee attack 28 = (10 + 4) × 2; Charge + 4; Berserker rage × 2',
      'protection 14 = 3 + 3 + 8',
      'armour 3',
      'shield 3',
      'defence skill 8 = 4 × 2; Phalanx × 2',
      'normal roll −0.33; mean 0, deviation 1',
    ]);
  });

  it('says where a limit stepped in', () => {
    const chase = fought([unit('a', { speed: 12 })], [archers('d')], { fractions: [LOW, HIGH, LOW, 0.25] });
    expect(allLines(chase, 'EngagementFought')[0]).toBe(
      'melee chance 95% = 50 + 10 × (12 − 5); 120 is cut to the most allowed; rolled 0; melee',
    );
    expect(allLines(chase, 'FlightAttempted')[0]).toBe(
      'escape chance 10% = 50 + 10 × (5 − 12); −20 is raised to the least allowed; rolled 25; caught',
    );
  });

  it('shows what was recorded, even where the rules would now say otherwise', () => {
    const { first } = fought([unit('a')], [unit('d')]);
    const data = {
      ...first,
      strikes: [],
      breakTests: [{ ...first.breakTests[0], chance: 61, unlimited: 61 }],
    };
    expect(tell({ type: 'EngagementFought', data }, String).happenings[0].working.value).toBe('61%');
  });

  it('gives a close call the places that it needs', () => {
    expect(rolled({ roll: 41.9996, chance: 42 })).toBe('rolled 41.9996');
    expect(
      allLines(fought([unit('a')], [unit('d')], { normals: [-0.1503] }), 'EngagementFought')[0],
    ).toContain('8.497 is rounded');
  });

  it('explains a quick battle', () => {
    const quick = fought(
      [unit('a', { soldiers: 300 })],
      [unit('d')],
      { fractions: [0.5, 0.2, 0.4] },
      'quick',
    );
    expect(allLines(quick, 'StrengthsWeighed')).toEqual(
      expect.arrayContaining([
        "attacker's chance 75% = 100 × 30000 ÷ (30000 + 10000); rolled 50; the attacker won",
        "defender's losses 80%; drawn evenly from 75% to 100%",
        'casualties of a 30 = 300 × 10%; rounded',
      ]),
    );
  });

  it('tells the two kinds of draw apart', () => {
    const harmless = (id) => [unit(id, { meleeAttack: 0, shield: 0 })];
    expect(tellEnding(fought(harmless('a'), harmless('d')).ending)).toContain('left the field together');
    expect(
      tellEnding(fought(harmless('a'), harmless('d'), { fractions: Array(400).fill(HIGH) }).ending),
    ).toContain('200 engagements');
  });

  it('numbers namesakes through both armies', () => {
    const named = (id, name) => unit(id, { name });
    const labelOf = labellerFor(
      battle([named('a', 'Hastati'), named('b', 'Velites')], [named('c', 'Hastati')]),
    );
    expect(['a', 'b', 'c'].map(labelOf)).toEqual(['Hastati 1', 'Velites', 'Hastati 2']);
  });
});
