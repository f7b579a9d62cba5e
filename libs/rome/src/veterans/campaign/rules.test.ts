import { diceFromSeed } from '@annales/engine';
import { reachOf } from '../../movement/reach';
import { army, endTurn, given, gold, invade, move, owns, ownsOnly } from '../../testing/given';
import { build, givenVeterans, research, soldiers, times, veteransWith } from '../../testing/squads';
import { squadOf } from './state';

const dice = () => diceFromSeed('rules');
const squad = (scene, id) => squadOf(scene.campaign, { id });
const healths = (scene, id) => squad(scene, id).map(({ health }) => health);
const years = (scene, count) => (count === 0 ? scene : years(scene.nextYear(), count - 1));
const host = (count) =>
  Array.from({ length: count }, (_, index) => ({ id: `legion${index}`, type: 'legionaries' }));
const ids = (units) => units.map(({ id }) => id);
const barracksIn = (...barracks) => veteransWith({ barracks });

describe('a Veterans campaign', () => {
  it('raises every unit as ten privates, with none of the abilities', () => {
    const scene = givenVeterans(army('latium', 'legionaries'));
    expect(scene.unitsIn('latium')[0].soldiers).toBe(10);
    expect(squad(scene, 'legionaries')).toEqual(
      times(10, expect.objectContaining({ health: 7, rank: 0, morale: 100 })),
    );
    expect(scene.campaign.content.units.flatMap(({ abilities }) => abilities)).toEqual([]);
  });

  it.each([
    [build('latium'), 'barracks'],
    [research('drill'), 'research'],
  ])('is the only kind that takes %j', (order, what) => {
    expect(given().when(order).refusal).toMatchObject({
      code: 'wrong-resolver',
      detail: `Only a campaign with the veterans resolver has ${what}; this one has the quick resolver.`,
    });
  });
});

describe('rest', () => {
  const wounded = () =>
    givenVeterans(
      army('latium', 'hastati'),
      soldiers('hastati', { health: 1 }, { health: 5 }, { health: 0 }, { health: 3, morale: 0 }),
    );

  it('makes a hospitalised soldier whole in six turns, and brings nobody back', () => {
    expect(healths(years(wounded(), 1), 'hastati').slice(0, 5)).toEqual([2, 6, 0, 3, 7]);
    expect(healths(years(wounded(), 5), 'hastati').slice(0, 5)).toEqual([6, 7, 0, 3, 7]);
    expect(healths(years(wounded(), 6), 'hastati').slice(0, 5)).toEqual([7, 7, 0, 3, 7]);
  });

  it('is lost for a turn by a march', () => {
    const marched = wounded().when(move(['hastati'], 'etruria'));
    expect(healths(years(marched, 1), 'hastati')[0]).toBe(1);
    expect(healths(years(marched, 2), 'hastati')[0]).toBe(2);
  });

  it('is lost for a turn by a garrison that was attacked', () => {
    const scene = givenVeterans(
      army('etruria', 'hastati'),
      army('cisalpina', ...host(4)),
      soldiers('legion0', ...times(10, { health: 6, rank: 7 })),
    );
    const fought = scene.when(invade(['hastati'], 'cisalpina'), dice());
    expect(healths(fought.when(endTurn()), 'legion0')).toEqual(healths(fought, 'legion0'));
    expect(Math.max(...healths(fought.nextYear().when(endTurn()), 'legion0'))).toBe(7);
  });

  it('comes once a year to those whom nobody plays', () => {
    const scene = givenVeterans(army('carthago', 'spearmen'), soldiers('spearmen', { health: 1 }));
    expect(healths(years(scene, 2), 'spearmen')[0]).toBe(3);
  });
});

describe('endurance', () => {
  it('stays spent for a second invasion, and returns when the turn passes', () => {
    const first = givenVeterans(army('etruria', 'hastati', 'triarii'), army('cisalpina', ...host(2))).when(
      invade(['hastati'], 'cisalpina'),
      dice(),
    );
    const mustered = first.when(invade(['triarii'], 'cisalpina'), dice()).event('BattleBegan').defender
      .units[0].veterans.squad;
    expect(Math.max(...mustered.map(({ endurance }) => endurance))).toBeLessThan(100);
    expect(squad(first.when(endTurn()), 'legion0').map(({ endurance }) => endurance)).toEqual(times(10, 100));
  });
});

describe('the hospital', () => {
  it.each([
    [0, 10],
    [1, 9],
    [3, 7],
    [6, 4],
    [10, 4],
  ])('with %i in it leaves a squad %i of its 10 movement points', (count, movement) => {
    const scene = givenVeterans(
      army('latium', 'hastati'),
      soldiers('hastati', ...times(count, { health: 1 })),
    );
    const opened = scene.when(move(['hastati'], 'etruria')).nextYear();
    expect(opened.unitsIn('etruria')[0].movement).toBe(movement);
  });

  it('cannot invade', () => {
    const scene = givenVeterans(army('etruria', 'hastati'), soldiers('hastati', ...times(10, { health: 1 })));
    expect(scene.when(invade(['hastati'], 'cisalpina')).refusal.code).toBe('no-fit-soldiers');
    expect(
      new Set([...reachOf(scene.campaign, 'romans', ['hastati']).values()].map(({ kind }) => kind)),
    ).toEqual(new Set(['march']));
  });

  it('is taken with a province that has nobody fit, and promotes nobody', () => {
    const scene = givenVeterans(
      army('etruria', 'hastati'),
      army('cisalpina', 'warband'),
      soldiers('warband', ...times(10, { health: 1 })),
    ).when(invade(['hastati'], 'cisalpina'));
    expect(scene.types).toEqual(['SquadsCaptured', 'ProvinceConquered']);
    expect(scene.campaign.veterans.squads).toEqual({});
  });
});

describe('a beaten defender', () => {
  const beaten = (...facts) =>
    givenVeterans(army('etruria', ...host(3)), army('cisalpina', 'warband'), ...facts).when(
      invade(ids(host(3)), 'cisalpina'),
      dice(),
    );

  it('falls back to a friendly neighbour, with its survivors promoted', () => {
    const scene = beaten(ownsOnly('gauls', 'cisalpina', 'massalia'));
    const survivors = squad(scene, 'warband').filter(({ health, morale }) => health > 0 && morale > 0);
    expect(ids(scene.unitsIn('cisalpina'))).toEqual(ids(host(3)));
    expect(scene.unitsIn('massalia')).toMatchObject([{ id: 'warband', soldiers: survivors.length }]);
    expect(new Set(survivors.map(({ health, rank }) => `${health}/${rank}`))).toEqual(new Set(['1/1']));
  });

  it('is captured where it has none', () => {
    const scene = beaten(ownsOnly('gauls', 'cisalpina', 'aremorica'));
    expect(scene.event('SquadsCaptured')).toEqual({
      faction: 'gauls',
      province: 'cisalpina',
      squads: ['warband'],
    });
    expect(Object.keys(scene.campaign.veterans.squads)).toEqual(ids(host(3)));
  });
});

describe('a barracks', () => {
  const { barracksCost } = givenVeterans().campaign.content.veterans;

  it('is paid for at once, and a province has only one', () => {
    const built = givenVeterans(gold('romans', 2 * barracksCost)).when(build('latium'));
    expect(built.campaign.factions.romans.gold).toBe(barracksCost);
    expect(built.when(build('latium')).refusal).toMatchObject({
      code: 'has-barracks',
      detail: 'Latium already has a barracks.',
    });
  });

  it.each([
    ['cisalpina', barracksCost, 'not-your-province'],
    ['atlantis', barracksCost, 'unknown-province'],
    ['latium', barracksCost - 1, 'not-enough-gold'],
  ])('is refused in %s with %i gold', (site, purse, code) => {
    expect(givenVeterans(gold('romans', purse)).when(build(site)).refusal.code).toBe(code);
  });

  it('fills one gap a turn with a new private, in the emptiest squad', () => {
    const scene = givenVeterans(
      barracksIn('latium'),
      army('latium', 'triarii', 'hastati'),
      soldiers('triarii', { health: 0 }),
      soldiers('hastati', { health: 0, rank: 5 }, { morale: 0, rank: 3 }, { health: 0 }),
    );
    const sizes = (count) =>
      years(scene, count)
        .unitsIn('latium')
        .map((unit) => unit.soldiers);
    expect([1, 2, 4, 5].map(sizes)).toEqual([
      [9, 8],
      [9, 9],
      [10, 10],
      [10, 10],
    ]);
    expect(squad(years(scene, 2), 'hastati').slice(0, 2)).toEqual([
      { number: 11, health: 7, rank: 0, morale: 100, endurance: 100 },
      { number: 12, health: 7, rank: 0, morale: 100, endurance: 100 },
    ]);
  });

  it('does nothing for a squad that has only just marched in', () => {
    const scene = givenVeterans(
      barracksIn('etruria'),
      army('latium', 'hastati'),
      soldiers('hastati', { health: 0 }),
    ).when(move(['hastati'], 'etruria'));
    expect([1, 2].map((count) => years(scene, count).unitsIn('etruria')[0].soldiers)).toEqual([9, 10]);
  });

  it('goes to whoever conquers its province', () => {
    const scene = givenVeterans(
      barracksIn('cisalpina'),
      owns('gauls', 'cisalpina'),
      army('etruria', 'hastati'),
      soldiers('hastati', { health: 0 }),
    );
    expect(years(scene.when(invade(['hastati'], 'cisalpina')), 2).unitsIn('cisalpina')[0].soldiers).toBe(10);
  });
});
