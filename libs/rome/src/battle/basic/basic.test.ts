import { archers, fought, HIGH, LOW, many, unit } from '../../testing/battles';

const DEFENDER_BREAKS = [HIGH, LOW];
const BOTH_HOLD = [HIGH, HIGH];
const HARMLESS = { meleeAttack: 0 };
const repeat = (count, rolls) => Array(count).fill(rolls).flat();
const fates = (side) => side.map(({ fate }) => fate);

describe('routing', () => {
  it.each([
    [5, 5, 50],
    [8, 5, 80],
    [1, 7, 10],
    [12, 5, 100],
  ])('at speed %i from a pursuer of speed %i succeeds %i times in 100', (speed, pursuer, chance) => {
    const { flights } = fought([unit('a', { speed: pursuer })], [unit('d', { speed })], {
      fractions: DEFENDER_BREAKS,
    });
    expect(flights[0]).toMatchObject({ unit: 'd', pursuer: 'a', chance });
  });

  it('is first tried at once, with no further blow', () => {
    const { ending } = fought([unit('a')], [unit('d')], { fractions: [...DEFENDER_BREAKS, 0.4999] });
    expect(ending).toMatchObject({
      result: 'attacker',
      engagements: 1,
      defender: [{ soldiers: 90, fate: 'routed' }],
    });
  });

  it('costs an engagement for each failure, in which only the pursuer strikes and nobody tests', () => {
    const { engagements, ending } = fought([unit('a')], [unit('d')], {
      fractions: [...DEFENDER_BREAKS, 0.5, HIGH, LOW],
    });
    expect(engagements.slice(1)).toMatchObject([
      { engagement: 2, fleeing: 'd', strikes: [{ by: 'a', casualties: 9 }], breakTests: [] },
      { engagement: 3, fleeing: 'd', strikes: [{ by: 'a', casualties: 8 }], breakTests: [] },
    ]);
    expect([ending.attacker[0].soldiers, ending.defender[0].soldiers]).toEqual([90, 73]);
  });

  it('rolls for range as usual, and a melee pursuer does no harm at range', () => {
    const { engagements } = fought([unit('a')], [archers('d')], {
      fractions: [LOW, ...DEFENDER_BREAKS, HIGH, HIGH],
    });
    expect(engagements[1]).toMatchObject({ kind: 'ranged', fleeing: 'd', strikes: [] });
  });

  it('can end in destruction', () => {
    const { ending, flights } = fought([unit('a')], [unit('d')], {
      fractions: [...DEFENDER_BREAKS, HIGH],
      normals: [0, 0, 9],
    });
    expect([fates(ending.defender), flights.length]).toEqual([['destroyed'], 1]);
  });

  it('takes no roll when both units break', () => {
    const { ending, flights } = fought([unit('a')], [unit('d')], { fractions: [LOW, LOW] });
    expect([fates(ending.attacker), fates(ending.defender), flights]).toEqual([['routed'], ['routed'], []]);
  });
});

describe('a battle', () => {
  it('draws a unit from each army for every skirmish, and never one that has left', () => {
    const { all } = fought(many(3, 'a'), many(2, 'd'), { picks: [1, 1, 0] });
    expect(all('SkirmishBegan')).toEqual([
      { skirmish: 1, attacker: 'a2', defender: 'd2', attackersLeft: 3, defendersLeft: 2 },
      { skirmish: 2, attacker: 'a1', defender: 'd1', attackersLeft: 2, defendersLeft: 1 },
    ]);
  });

  it('keeps a pair fighting until one leaves', () => {
    const { engagements } = fought(many(2, 'a'), many(2, 'd'), { fractions: repeat(2, BOTH_HOLD) });
    expect(engagements.map(({ skirmish }) => skirmish)).toEqual([1, 1, 1, 2]);
  });

  it('goes to the army left standing, whose routed units keep their soldiers', () => {
    expect(fought([unit('a')], many(2, 'd')).ending).toMatchObject({
      result: 'defender',
      defender: [
        { fate: 'routed', soldiers: 90 },
        { fate: 'standing', soldiers: 100 },
      ],
    });
  });

  it('is drawn when the last two units flee or die together', () => {
    expect(fought([unit('a')], [unit('d')]).ending.result).toBe('draw');
    expect(fought([unit('a')], [unit('d')], { normals: [9, 9] }).ending.result).toBe('draw');
  });
});

describe('the limit of 200 engagements', () => {
  const after199 = (...fractions) =>
    fought([unit('a', HARMLESS)], [unit('d', HARMLESS)], {
      fractions: [...repeat(199, BOTH_HOLD), ...fractions],
    }).ending;

  it('leaves the 201st unfought', () => {
    expect(after199(...BOTH_HOLD)).toMatchObject({ result: 'draw', engagements: 200 });
  });

  it('still lets the 200th decide the battle', () => {
    expect(after199(...DEFENDER_BREAKS, LOW)).toMatchObject({ result: 'attacker', engagements: 200 });
    expect(after199(...DEFENDER_BREAKS, HIGH)).toMatchObject({ result: 'draw', engagements: 200 });
  });

  it('counts pursuits', () => {
    const { ending } = fought([unit('a', HARMLESS)], [unit('d', HARMLESS)], {
      fractions: [...DEFENDER_BREAKS, ...repeat(200, [HIGH])],
    });
    expect(ending).toMatchObject({ result: 'draw', engagements: 200 });
  });

  it('begins no skirmish that could not be fought', () => {
    const { ending, all } = fought(many(201, 'a'), many(202, 'd'));
    expect([ending.result, all('SkirmishBegan').length]).toEqual(['draw', 200]);
  });
});
