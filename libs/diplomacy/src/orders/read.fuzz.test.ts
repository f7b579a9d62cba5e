import { fuzz } from '../../../engine/src/testing/fuzz';
import { mutatedText } from '../../../engine/src/testing/mutations';
import { situation } from '../testing/table';
import { readOrder, readOrders } from './read';
import { orderText } from './write';

const UNITS = { england: 'A YOR, F NTH, F MAO, F STP/NC, A BUR', france: 'A PAR' };

it.each([
  [
    'S1901M',
    [
      'England: 1. A York - Norway via convoy; North Sea convoys English army Yorkshire to Norway',
      'Mid-Atlantic Ocean -> Spain (south coast)\nF STP/NC H',
      'Bur S French A Par - Pic',
    ],
  ],
  ['W1901A', ['Remove Yorkshire, F NTH D', 'build a fleet in Brest', 'A MAR B']],
])('reads any text in %s, and reads again what it writes', (phase, samples) => {
  const at = situation(UNITS, phase, { england: 'LON', france: 'PAR, BRE, MAR' });
  return fuzz(mutatedText(...samples), 300, (text) => {
    const lines = readOrders(at, text);
    for (const { power, order } of lines) {
      if (order.ok) expect(readOrder(at, power, orderText(at, order.value))).toEqual(order);
    }
    return lines.find(({ order }) => !order.ok)?.order ?? { ok: true };
  });
});
