import { rome } from '../rome';
import {
  army,
  ATTACKER_WINS,
  campaignWith,
  DEFENDER_WINS,
  endTurn,
  given,
  invade,
  move,
  owns,
  ownsOnly,
  province,
} from '../testing/given';

const border = given(army('etruria', 'hastati', 'equites'), army('cisalpina', 'warband'));

describe('an invasion', () => {
  it('takes an empty province without a battle or a roll, and returns its tax to normal', () => {
    const scene = given(army('etruria', 'hastati'), province('cisalpina', { tax: 'very-high' }));
    const { types, campaign } = scene.when(invade(['hastati'], 'cisalpina'));
    expect(types).toEqual(['ProvinceConquered']);
    expect(campaign.provinces.cisalpina).toMatchObject({ owner: 'romans', tax: 'normal', wealth: 5500 });
  });

  it('that wins destroys the whole garrison, and moves in', () => {
    const scene = border.when(invade(['hastati'], 'cisalpina'), ATTACKER_WINS);
    expect(scene.event('BattleEnded').defender[0].soldiers).toBeGreaterThan(0);
    expect(scene.unitsIn('cisalpina')).toEqual([
      { id: 'hastati', type: 'hastati', soldiers: 100, movement: 0 },
    ]);
    expect(scene.unitsIn('etruria')).toMatchObject([{ id: 'equites', movement: 15 }]);
  });

  it('that loses goes home, and is done for the turn', () => {
    const scene = border.when(invade(['hastati'], 'cisalpina'), DEFENDER_WINS);
    expect(scene.campaign.provinces.cisalpina.owner).toBe('gauls');
    // Strengths of 17,000 and 15,120: the loser loses at least 15,120 ÷ 32,120 = 47%.
    expect(scene.unitsIn('etruria')[0]).toMatchObject({ id: 'hastati', soldiers: 53, movement: 0 });
    expect(scene.when(move(['hastati'], 'latium')).refusal.code).toBe('not-enough-movement');
    expect(scene.when(invade(['hastati'], 'cisalpina')).refusal.code).toBe('not-enough-movement');
  });

  it('can be followed by another with other units', () => {
    const second = border
      .when(invade(['hastati'], 'cisalpina'), DEFENDER_WINS)
      .when(invade(['equites'], 'cisalpina'), ATTACKER_WINS);
    expect(second.event('BattleBegan').battle).toBe(2);
    expect(second.campaign.provinces.cisalpina.owner).toBe('romans');
  });

  it('cannot pass through a province taken this turn', () => {
    const taken = border.when(invade(['hastati'], 'cisalpina'), ATTACKER_WINS);
    expect(taken.when(invade(['equites'], 'raetia')).refusal.code).toBe('no-route');
    expect(taken.when(invade(['equites'], 'raetia', 'cisalpina')).refusal.code).toBe('no-route');
    const movedIn = taken.when(move(['equites'], 'cisalpina'));
    expect(movedIn.when(invade(['equites'], 'raetia')).refusal.code).toBe('not-enough-movement');
  });

  it('costs one step, so an army can march and invade in one order', () => {
    const scene = given(army('latium', 'hastati', 'ballista'), army('cisalpina', 'warband'));
    const beaten = scene.when(invade(['hastati'], 'cisalpina'), DEFENDER_WINS);
    expect(beaten.event('UnitsMarched').path).toEqual(['latium', 'etruria']);
    expect(beaten.unitsIn('etruria')).toMatchObject([{ id: 'hastati' }]);
    expect(scene.when(invade(['ballista'], 'cisalpina')).refusal.code).toBe('not-enough-movement');
  });

  it('may be launched from a chosen province, whose tax it feels and to which survivors return', () => {
    const scene = given(
      army('sardinia', 'equites'),
      army('carpetania', 'scutarii'),
      province('turdetania', { tax: 'very-high' }),
    ).when(invade(['equites'], 'carpetania', 'turdetania'), DEFENDER_WINS);
    expect(scene.event('BattleBegan')).toMatchObject({ from: 'turdetania', attacker: { veryHighTax: true } });
    expect(scene.unitsIn('turdetania')).toMatchObject([{ id: 'equites' }]);
  });

  it.each([
    ['latium', undefined, 'own-province'],
    ['parthia', undefined, 'no-route'],
    ['atlantis', undefined, 'unknown-province'],
    ['cisalpina', 'latium', 'not-adjacent'],
    ['cisalpina', 'massalia', 'not-your-province'],
  ])('of %s from %s is refused', (target, from, code) => {
    expect(border.when(invade(['hastati'], target, from)).refusal.code).toBe(code);
  });
});

describe('a faction that loses its last province', () => {
  const lastStand = given(
    campaignWith({ seats: ['romans', 'gauls', 'spanish'] }),
    ownsOnly('gauls', 'cisalpina'),
    army('etruria', 'hastati'),
  );
  const fallen = lastStand.when(invade(['hastati'], 'cisalpina'));

  it('is out, and its turns are passed over', () => {
    expect(fallen.event('FactionEliminated')).toEqual({ faction: 'gauls', by: 'romans' });
    expect(rome.inPlay(fallen.campaign)).toEqual(['romans', 'spanish']);
    expect(fallen.when(endTurn()).campaign.active).toBe('spanish');
    expect(fallen.when(endTurn(), {}, 'gauls').refusal.code).toBe('eliminated');
  });

  it('is not out while it holds another', () => {
    expect(lastStand.and(owns('gauls', 'parthia')).when(invade(['hastati'], 'cisalpina')).types).toEqual([
      'ProvinceConquered',
    ]);
  });
});
