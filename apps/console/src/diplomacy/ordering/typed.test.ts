import { board, ordersOn } from '../testing/boards';
import { doubtAbout } from './order-words';
import { sortTyped } from './typed';

describe('typed orders', () => {
  it('stand or fall line by line', () => {
    const spring = board({ FRANCE: ['A PAR', 'A MAR'], GERMANY: ['A MUN'] });
    const { good, refused } = sortTyped(spring, {}, 'par-bur\nmar-mos\nmun-bur', 'france');
    expect(good).toEqual({ france: [{ type: 'move', at: 'PAR', to: 'BUR' }] });
    expect(refused.map(({ text }) => text)).toEqual(['mar-mos', 'mun-bur']);
  });

  it('are refused past the winter’s allowance, but may replace one that stands', () => {
    const winter = board({ FRANCE: ['A BUR'] }, 'W1901A', { FRANCE: ['PAR', 'BRE'] });
    const standing = ordersOn(winter, 'build A Bre');
    const { good, refused } = sortTyped(winter, standing, 'build A Par, build F Bre', 'france');
    expect(good).toEqual({ france: [{ type: 'build', at: 'BRE', kind: 'fleet' }] });
    expect(refused).toEqual([{ text: 'build A Par', why: expect.stringContaining('build only 1') }]);
  });
});

describe('a doubt about an order', () => {
  const north = board({ ENGLAND: ['A YOR', 'F NTH', 'F NWG'], RUSSIA: ['A STP'] });

  it.each([
    ['Yor - Nwy', 'Fleets must be ordered to convoy it.'],
    ['Yor - Nwy, Nth C Yor - Nwy', undefined],
    ['Nth C Yor - Nwy, Yor - Bel', 'Yorkshire is not ordered to do that.'],
    ['Nwg S Nth, Nth - Hel', 'North Sea is not ordered to do that.'],
    ['Nwg S Nth', undefined],
    ['Nwg S Stp - Nwy', undefined],
  ])('for the first of %s is %s', (text, doubt) => {
    const orders = ordersOn(north, text);
    expect(doubtAbout(north, ['england'], orders, orders.england[0])).toBe(doubt);
  });
});
