import { boardOf, BOARDS, openingOf } from '@annales/diplomacy';
import { mapFileOf } from '@annales/diplomacy/files';
import { pack } from '../../frame/packing';
import { board, ordersOn } from '../testing/boards';
import { painted } from './brush';
import { fragmentOf, readFragment } from './link';
import { momentOf, restartedFrom, steppedBack, steppedOn, type Study, studyOf, withOrders } from './study';

const FRONT = board({ FRANCE: ['A BUR'], GERMANY: ['A MUN', 'A RUH'] });

function played(...phases: string[]): Study {
  const play = (study: Study, text: string) =>
    steppedOn(withOrders(study, ordersOn(momentOf(study).situation, text)));
  return phases.reduce(play, studyOf(FRONT.board, FRONT.position));
}

const placesIn = (study: Study) =>
  momentOf(study)
    .situation.position.units.map(({ at }) => at)
    .sort();

describe('a study', () => {
  const study = played('Ruh - Bur, Mun S Ruh - Bur', 'Bur - Gas');

  it('steps back and on again along its line, until an order changes', () => {
    const start = steppedBack(steppedBack(study));
    expect(placesIn(steppedOn(steppedOn(start)))).toEqual(['BUR', 'GAS', 'MUN']);
    const changed = withOrders(start, ordersOn(FRONT, 'Mun H'));
    expect(placesIn(steppedOn(steppedOn(changed)))).toEqual(['BUR', 'MUN', 'RUH']);
  });

  it('keeps through an edit only the orders that are still legal', () => {
    const orders = ordersOn(FRONT, 'Mun S Ruh - Bur, Bur - Par');
    const edited = painted(FRONT, 'RUH', { power: 'germany', tool: 'erase' }).value;
    expect(restartedFrom(FRONT.board, edited, orders).line).toEqual([{ germany: [], france: orders.france }]);
  });

  it('comes whole out of its link', () => {
    expect(readFragment(fragmentOf(steppedBack(study)))).toEqual({ ok: true, value: steppedBack(study) });
  });

  it('keeps its map in its link, built in or not', () => {
    for (const map of [BOARDS.india, boardOf({ map: mapFileOf(BOARDS.aegean) })]) {
      const opening = studyOf(map, openingOf(map));
      expect(readFragment(fragmentOf(opening))).toEqual({
        ok: true,
        value: expect.objectContaining({ board: map }),
      });
    }
  });

  const link = {
    position: { phase: 'S1901M', units: { FRANCE: ['A PAR'] }, centers: {} },
    orders: [''],
    step: 0,
  };
  it.each([
    [fragmentOf(study).slice(0, -9), 'cut short'],
    [`#${pack({ ...link, step: 1 })}`, 'step: It is past the last phase'],
    [`#${pack({ ...link, orders: ['Par - Mos'] })}`, 'no border from Paris to Moscow'],
    [
      `#${pack({ ...link, position: { ...link.position, units: { SPAIN: ['A SPA'] } } })}`,
      'no power "SPAIN"',
    ],
  ])('says what is wrong with a bad link (%#)', (fragment, fault) => {
    expect(readFragment(fragment).detail).toContain(fault);
  });
});

describe('the brush', () => {
  const fleet = { power: 'italy', tool: 'fleet' } as const;

  it('tries each coast, and then clears the province', () => {
    const after = (units: string[]) =>
      painted(board({ ITALY: units }), 'SPA', fleet).value.units.map(({ at }) => at);
    expect([after([]), after(['F SPA/NC']), after(['F SPA/SC'])]).toEqual([['SPA/NC'], ['SPA/SC'], []]);
  });

  it('refuses what cannot be', () => {
    expect(painted(FRONT, 'NTH', { ...fleet, tool: 'army' }).detail).toBe('No army can stand in North Sea.');
    expect(painted(FRONT, 'BUR', { ...fleet, tool: 'centre' }).detail).toBe(
      'Burgundy is not a supply centre.',
    );
  });

  it('closes a retreat by filling its province', () => {
    const { situation } = momentOf(played('Ruh - Bur, Mun S Ruh - Bur'));
    const [{ retreats }] = painted(situation, 'GAS', fleet).value.dislodged;
    expect(retreats.toSorted()).toEqual(['BEL', 'MAR', 'PAR', 'PIC']);
  });
});
