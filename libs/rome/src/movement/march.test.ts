import { whyNot } from '../campaign/decide';
import { army, given, invade, move, owns } from '../testing/given';
import { reachOf } from './reach';

const points = (scene, province) => scene.unitsIn(province).map(({ movement }) => movement);

describe('marching', () => {
  it.each([
    ['hastati', 10],
    ['equites', 15],
    ['ballista', 4],
    ['chariots', 15],
    ['war-elephants', 15],
    ['horse-archers', 15],
  ])('gives %s %i movement points a turn, and takes 4 for a step', (type, full) => {
    const marched = given(army('latium', type)).when(move([type], 'etruria'));
    expect([points(marched, 'latium'), points(marched, 'etruria')]).toEqual([[], [full - 4]]);
    expect(points(marched.nextYear(), 'etruria')).toEqual([full]);
  });

  it('lets infantry march on with 6 points after the artillery has stopped', () => {
    const together = given(army('latium', 'hastati', 'ballista')).when(
      move(['hastati', 'ballista'], 'etruria'),
    );
    expect(points(together, 'etruria')).toEqual([6, 0]);
    expect(together.when(move(['ballista'], 'sardinia')).refusal.code).toBe('not-enough-movement');
    expect(points(together.when(move(['hastati'], 'sardinia')), 'sardinia')).toEqual([2]);
  });

  it('holds a group to its slowest unit, and names it', () => {
    const scene = given(army('latium', 'equites', 'ballista')).when(
      move(['equites', 'ballista'], 'sardinia'),
    );
    expect(scene.refusal.detail).toBe(
      'Reaching Sardinia takes 8 movement points, with only 4 left to your Ballista.',
    );
  });

  it('takes cavalry three provinces, over the sea, and infantry two', () => {
    const scene = given(army('latium', 'equites', 'hastati'));
    const path = ['latium', 'etruria', 'sardinia', 'edetania'];
    expect(scene.when(move(['equites'], 'edetania')).event('UnitsMarched').path).toEqual(path);
    expect(scene.when(move(['equites'], 'turdetania')).refusal.code).toBe('not-enough-movement');
    expect(scene.when(move(['hastati'], 'edetania')).refusal.code).toBe('not-enough-movement');
  });

  it('finds the shortest path, and goes round foreign land', () => {
    const scene = given(army('sicilia', 'equites'));
    const path = (now) => now.when(move(['equites'], 'etruria')).event('UnitsMarched').path;
    expect(scene.when(move(['equites'], 'latium')).event('UnitsMarched').path).toEqual([
      'sicilia',
      'bruttium',
      'latium',
    ]);
    expect(path(scene)).toEqual(['sicilia', 'bruttium', 'latium', 'etruria']);
    const detour = scene.and(owns('gauls', 'latium'), owns('romans', 'carthago'));
    expect(path(detour)).toEqual(['sicilia', 'carthago', 'sardinia', 'etruria']);
  });

  it('cannot cross foreign land', () => {
    const cutOff = given(army('latium', 'equites'), owns('gauls', 'etruria'));
    expect(cutOff.when(move(['equites'], 'sardinia')).refusal.code).toBe('no-route');
  });

  it.each([
    [[], 'etruria', 'no-units'],
    [['hastati', 'hastati'], 'etruria', 'unit-named-twice'],
    [['warband'], 'etruria', 'not-your-unit'],
    [['hastati', 'velites'], 'etruria', 'units-apart'],
    [['hastati'], 'latium', 'already-there'],
    [['hastati'], 'cisalpina', 'not-your-province'],
    [['hastati'], 'atlantis', 'unknown-province'],
  ])('refuses %j to %s', (units, to, code) => {
    const scene = given(army('latium', 'hastati'), army('apulia', 'velites'), army('cisalpina', 'warband'));
    expect(scene.when(move(units, to)).refusal.code).toBe(code);
  });
});

describe('a province conquered this turn', () => {
  const conquered = given(army('etruria', 'hastati', 'equites'), owns('romans', 'raetia')).when(
    invade(['hastati'], 'cisalpina'),
  );

  it('halts those who march into it', () => {
    expect(points(conquered.when(move(['equites'], 'cisalpina')), 'cisalpina')).toEqual([0, 0]);
  });

  it('lets nobody through until the next turn', () => {
    expect(conquered.when(move(['equites'], 'raetia')).refusal.code).toBe('no-route');
    expect(conquered.nextYear().when(move(['equites'], 'raetia')).types).toEqual(['UnitsMarched']);
  });
});

describe('an army’s reach', () => {
  it('is exactly the orders that would be accepted', () => {
    const { campaign } = given(army('etruria', 'hastati', 'equites')).when(invade(['hastati'], 'cisalpina'));
    const reach = reachOf(campaign, 'romans', ['equites']);
    const legal = (order) =>
      Object.keys(campaign.provinces).filter((id) => !whyNot(campaign, 'romans', order(['equites'], id)));
    const ofKind = (kind) => [...reach.keys()].filter((id) => reach.get(id).kind === kind);
    expect(ofKind('march').toSorted()).toEqual(legal(move).toSorted());
    expect(ofKind('invade').toSorted()).toEqual(legal(invade).toSorted());
    expect(reach.get('carthago')).toEqual({
      kind: 'invade',
      path: ['etruria', 'sardinia', 'carthago'],
      cost: 8,
    });
  });
});
