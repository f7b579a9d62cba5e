import { HIGH, LOW } from '../../../testing/battles';
import { army, campaignWith, endTurn, given, invade, move } from '../../../testing/given';

const basic = (...facts) => given(campaignWith({ resolver: 'basic' }), ...facts);
const sizes = (scene, province) => scene.unitsIn(province).map(({ id, soldiers }) => [id, soldiers]);

/** One bloodless engagement, for two lone melee units. */
const DEFENDER_FLEES = { normals: [-1, -1], fractions: [HIGH, LOW, LOW] };
const ATTACKER_FLEES = { normals: [-1, -1], fractions: [LOW, HIGH, LOW] };
const BOTH_FLEE = { normals: [-1, -1], fractions: [LOW, LOW] };

describe('routed units', () => {
  const border = basic(army('etruria', 'hastati'), army('cisalpina', 'warband'));
  const after = (script) => {
    const scene = border.when(invade(['hastati'], 'cisalpina'), script);
    return [sizes(scene, 'etruria'), sizes(scene, 'cisalpina')];
  };

  it('go home after a defeat or a draw, and a drawn defender stays', () => {
    const asBefore = [[['hastati', 100]], [['warband', 120]]];
    expect([after(ATTACKER_FLEES), after(BOTH_FLEE)]).toEqual([asBefore, asBefore]);
  });

  it('are destroyed with a beaten defender', () => {
    expect(after(DEFENDER_FLEES)).toEqual([[], [['hastati', 100]]]);
  });

  it('follow their army into a province that it wins', () => {
    const scene = border
      .and(army('etruria', 'hastati', 'equites'))
      .when(invade(['hastati', 'equites'], 'cisalpina'), { ...BOTH_FLEE, picks: [0] });
    expect(scene.unitsIn('cisalpina').map(({ id }) => id)).toEqual(['hastati', 'equites']);
  });
});

describe('eagles', () => {
  const gaulsToPlay = basic(army('etruria', 'legionaries'), army('cisalpina', 'warband')).when(endTurn());
  const lost = gaulsToPlay.when(invade(['warband'], 'etruria'), DEFENDER_FLEES);
  const eagles = ({ campaign }) => campaign.factions.romans.lostEagles;

  it('are lost with a legion that is beaten defending', () => {
    expect(eagles(lost)).toEqual(['etruria']);
  });

  it('are lost with a legion that dies in a defence that holds', () => {
    const held = gaulsToPlay.when(invade(['warband'], 'etruria'), { normals: [30, 30] });
    expect([held.campaign.provinces.etruria.owner, eagles(held)]).toEqual(['romans', ['etruria']]);
  });

  it('are not lost by a legion that lives, or dies attacking', () => {
    expect(eagles(gaulsToPlay.when(invade(['warband'], 'etruria'), BOTH_FLEE))).toEqual([]);
    const attacking = gaulsToPlay
      .when(endTurn())
      .when(invade(['legionaries'], 'cisalpina'), { normals: [-1, 30] });
    expect([attacking.unitsIn('etruria'), eagles(attacking)]).toEqual([[], []]);
  });

  it('cost every unit 0.2 morale until their province is retaken', () => {
    const counterattack = lost.and(army('latium', 'hastati')).when(endTurn());
    const failed = counterattack.when(invade(['hastati'], 'etruria'), ATTACKER_FLEES);
    expect(failed.event('EngagementFought').breakTests[0].morale.value).toBe(6.8);
    expect(eagles(failed)).toEqual(['etruria']);
    expect(eagles(counterattack.when(invade(['hastati'], 'etruria'), DEFENDER_FLEES))).toEqual([]);
  });

  it('come back with a province that is retaken empty', () => {
    const abandoned = lost
      .nextYear()
      .when(move(['warband'], 'cisalpina'))
      .and(army('latium', 'hastati'))
      .when(endTurn());
    expect(abandoned.when(invade(['hastati'], 'etruria')).types).toEqual([
      'ProvinceConquered',
      'EaglesRecovered',
    ]);
  });
});

describe('remnants', () => {
  const hastati = (id, soldiers) => ({ type: 'hastati', id, soldiers });
  const afterDefeat = (...units) =>
    sizes(
      basic(army('etruria', ...units), army('cisalpina', 'warband')).when(
        invade(['few'], 'cisalpina'),
        ATTACKER_FLEES,
      ),
      'etruria',
    );

  it('are units under a fifth of full size, and disband if they have none of their type to join', () => {
    expect(afterDefeat(hastati('few', 20))).toEqual([['few', 20]]);
    expect(afterDefeat(hastati('few', 19), 'velites')).toEqual([['velites', 80]]);
  });

  it('join the weakest unit of their type', () => {
    expect(afterDefeat(hastati('few', 19), hastati('most', 70), hastati('some', 50))).toEqual([
      ['most', 70],
      ['some', 69],
    ]);
  });

  it('never swell a unit past its full size', () => {
    expect(afterDefeat(hastati('few', 19), hastati('most', 90))).toEqual([['most', 100]]);
  });

  it('can make a unit between them, or fail to', () => {
    expect(afterDefeat(hastati('few', 9), hastati('more', 11))).toEqual([['more', 20]]);
    expect(afterDefeat(hastati('few', 9), hastati('more', 10))).toEqual([]);
  });

  it('are cleared from the defence too', () => {
    const scene = basic(army('etruria', 'hastati'), army('cisalpina', { type: 'warband', soldiers: 23 }));
    expect(scene.when(invade(['hastati'], 'cisalpina'), ATTACKER_FLEES).unitsIn('cisalpina')).toEqual([]);
  });
});
