import fc from 'fast-check';
import { fuzz } from '../../../../../libs/engine/src/testing/fuzz';
import { mutatedBytes, mutatedJson } from '../../../../../libs/engine/src/testing/mutations';
import { pack } from '../../frame/packing';
import { fragmentOf, readFragment } from './link';
import { momentOf } from './study';

const LINK = {
  map: 'standard',
  position: {
    phase: 'F1901M',
    units: { FRANCE: ['A BUR', 'F SPA/NC'], GERMANY: ['A MUN', 'A RUH'] },
    centers: { FRANCE: ['PAR'], GERMANY: ['MUN', 'BER', 'KIE'] },
    retreats: {},
  },
  orders: ['A RUH - BUR;A MUN S A RUH - BUR', 'A BUR R GAS', 'F KIE B', ''],
  step: 2,
};

it('refuses a damaged link, or reads one that can be shown and shared again', () => {
  const packed = fc.oneof(
    mutatedBytes(Buffer.from(pack(LINK), 'base64url')).map((bytes) =>
      Buffer.from(bytes).toString('base64url'),
    ),
    mutatedJson(LINK).map(pack),
  );
  return fuzz(packed, 80, (link) => {
    const read = readFragment(`#${link}`);
    if (!read.ok) return read;
    const again = readFragment(fragmentOf(read.value)).value;
    expect(fragmentOf(again)).toBe(fragmentOf(read.value));
    expect(momentOf(again).situation.position.phase).toBe(momentOf(read.value).situation.position.phase);
    return read;
  });
});
