import { army, DEFENDER_WINS, given, halt, invade, marchTowards, move, owns } from '../testing/given';
import { farReachOf } from './reach';

/** Five steps: Latium, Etruria, Sardinia, Edetania and Turdetania. */
const setOut = (...units) => given(army('apulia', ...units)).when(marchTowards(units, 'turdetania'));
const whereabouts = ({ campaign }) =>
  Object.values(campaign.provinces).flatMap(({ id, units }) =>
    units.map(({ destination }) => [id, destination]),
  );

describe('a march of several turns', () => {
  it('goes as far as it can at once, and on again as each later turn ends', () => {
    const first = setOut('hastati');
    const third = first.nextYear().nextYear();
    expect([first, first.nextYear(), third, third.nextYear()].flatMap(whereabouts)).toEqual([
      ['etruria', 'turdetania'],
      ['etruria', 'turdetania'],
      ['edetania', 'turdetania'],
      ['turdetania', undefined],
    ]);
  });

  it('keeps a column together, at the pace of its slowest', () => {
    expect(whereabouts(setOut('equites', 'ballista').nextYear().nextYear())).toEqual(
      Array(2).fill(['etruria', 'turdetania']),
    );
  });

  it('can be given to units that cannot move today', () => {
    const spent = given(army('apulia', { type: 'hastati', movement: 0 })).when(
      marchTowards(['hastati'], 'latium'),
    );
    expect([spent, spent.nextYear().nextYear()].flatMap(whereabouts)).toEqual([
      ['apulia', 'latium'],
      ['latium', undefined],
    ]);
  });

  it('ends with a halt, or with any other order', () => {
    const marching = setOut('hastati').nextYear().and(army('cisalpina', 'warband'));
    const destinationAfter = (order) => whereabouts(marching.when(order, DEFENDER_WINS))[0];
    expect(destinationAfter(halt('hastati'))).toEqual(['etruria', undefined]);
    expect(destinationAfter(move(['hastati'], 'latium'))).toEqual(['latium', undefined]);
    expect(destinationAfter(invade(['hastati'], 'cisalpina'))).toEqual(['etruria', undefined]);
    expect(given(army('latium', 'hastati')).when(halt('hastati')).refusal.code).toBe('not-marching');
  });

  it.each(['sardinia', 'turdetania'])('stops where it is when %s is lost', (lost) => {
    expect(whereabouts(setOut('hastati').and(owns('gauls', lost)).nextYear())).toEqual([
      ['etruria', undefined],
    ]);
  });

  it('says beforehand how many turns it will take', () => {
    const turns = (type) => {
      const reach = farReachOf(given(army('apulia', type)).campaign, 'romans', [type]);
      return ['etruria', 'turdetania', 'cisalpina'].map((id) => reach.get(id)?.turns);
    };
    expect([turns('hastati'), turns('ballista')]).toEqual([
      [undefined, 3, undefined],
      [2, 5, undefined],
    ]);
  });
});
