import { army, campaignWith, given, gold, owns, ownsOnly, province } from '../../testing/given';
import { afterPlan, atWar, goalOf, many, ordersOf, planOf } from '../testing/turns';

const everywhere = Object.keys(given().campaign.provinces);
const recruits = (level, scene) => ordersOf('RecruitUnit', level, scene);
const typesOf = (level, scene) => recruits(level, scene).map(({ unit }) => unit);

describe('recruiting', () => {
  const facing = (type) =>
    given(
      atWar,
      gold('romans', 20_000),
      ownsOnly('romans', 'thebais'),
      ownsOnly('gauls', 'arsinoitis'),
      army('arsinoitis', ...many(10, type)),
    );

  it('has hard ride down skirmishers, and shoot at a phalanx', () => {
    expect(typesOf('hard', facing('peltasts'))[0]).toBe('equites');
    expect(typesOf('hard', facing('pikemen'))).toEqual(['velites', 'velites']);
    expect(planOf('hard', facing('pikemen'))[0].reason).toBe(
      'Recruit Velites in Thebais for 7,200 gold: they do well against the enemy’s Pikemen.',
    );
  });

  it('has normal buy the same, whoever it faces', () => {
    expect(typesOf('normal', facing('peltasts'))).toEqual(typesOf('normal', facing('pikemen')));
  });

  it('trains troops out of the enemy’s reach', () => {
    const scene = given(atWar, gold('romans', 9000), ownsOnly('romans', 'thebais', 'arsinoitis'));
    const threatened = scene.and(owns('gauls', 'aegyptus'), army('aegyptus', ...many(5, 'warband')));
    expect(recruits('normal', threatened)).toMatchObject([{ province: 'thebais' }]);
  });
});

describe('where gold can win', () => {
  const race = (romans, gauls) =>
    given(atWar, goalOf('TREASURY'), gold('romans', romans), gold('gauls', gauls));

  it('the leader saves', () => {
    expect(recruits('normal', race(50_000, 0))).toEqual([]);
    expect(planOf('normal', race(50_000, 0)).at(-1).reason).toContain('save towards the 100,000 gold');
  });

  it('whoever would lose the race raises an army', () => {
    expect(recruits('normal', race(50_000, 90_000))).not.toEqual([]);
  });

  it('nobody saves once the victory has been won', () => {
    const won = campaignWith({ victory: { faction: 'gauls', turn: 9, met: ['TREASURY'] }, playingOn: true });
    expect(recruits('normal', race(50_000, 0).and(won))).not.toEqual([]);
  });
});

describe('taxes', () => {
  const realm = (...facts) => given(atWar, gold('romans', 0), ...facts);
  const taxIn = (id, level, scene) => afterPlan(level, scene).provinces[id].tax;

  it.each([
    ['easy', 'normal', 'normal'],
    ['normal', 'very-high', 'high'],
    ['hard', 'very-high', 'very-high'],
  ])('under %s are %s inland, and %s on a quiet border', (level, inland, border) => {
    expect([taxIn('latium', level, realm()), taxIn('etruria', level, realm())]).toEqual([inland, border]);
  });

  it('spare the morale of a garrison that may be attacked', () => {
    const garrison = many(4, 'hastati').map((unit) => ({ ...unit, movement: 0 }));
    const scene = realm(army('etruria', ...garrison), army('cisalpina', ...many(4, 'warband')));
    expect(taxIn('etruria', 'hard', scene)).toBe('high');
  });

  it('let a very poor province grow', () => {
    expect(taxIn('latium', 'hard', realm(province('latium', { wealth: 100 })))).toBe('low');
  });

  it('are set in one order where they can be, and then left alone', () => {
    expect(planOf('hard', realm()).map(({ command }) => command.type)).toEqual(['SetEveryTax', 'EndTurn']);
    const again = { campaign: { ...afterPlan('hard', realm()), active: 'romans' } };
    expect(planOf('hard', again).map(({ command }) => command.type)).toEqual(['EndTurn']);
  });

  it('fall, and the years pass, for a lone ruler who lacks only wealth', () => {
    const scene = realm(
      goalOf('WEALTH'),
      campaignWith({ eliminated: ['gauls'] }),
      owns('romans', ...everywhere),
      ...everywhere.map((id) => province(id, { wealth: 4000 })),
    );
    expect(planOf('normal', scene).map(({ command }) => command)).toMatchObject([
      { type: 'SetEveryTax', data: { level: 'low' } },
      { type: 'SkipYears' },
    ]);
  });
});
