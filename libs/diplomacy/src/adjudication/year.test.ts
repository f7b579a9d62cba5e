import { fought, played, situation } from '../testing/table';

describe('retreats', () => {
  const ATTACK = { france: 'A PAR - BUR, A MAR S A PAR - BUR, A HOL - RUH', germany: 'A BUR H, A KIE - RUH' };

  it('go neither to a unit, nor to a standoff, nor to where the attack came from', () => {
    expect(fought(ATTACK).dislodged).toEqual({ BUR: 'BEL GAS MUN PIC' });
  });

  it('may go to where a convoyed attack came from', () => {
    const orders = { italy: 'A NAP - ROM VIA, F TYS C A NAP - ROM, A VEN S A NAP - ROM', austria: 'A ROM H' };
    expect(fought(orders).dislodged).toEqual({ ROM: 'APU NAP TUS' });
  });

  it('disband a unit with no order, or an illegal one', () => {
    expect(fought(ATTACK).andThen({ germany: 'A BUR R MUN' }).units).toContain('A MUN');
    for (const orders of [{}, { germany: 'A BUR R RUH' }])
      expect(fought(ATTACK).andThen(orders).units).toHaveLength(4);
  });

  it('disband two that meet', () => {
    const orders = { ...ATTACK, italy: 'A TYR H', austria: 'A VIE - TYR, A TRI S A VIE - TYR' };
    const after = fought(orders).andThen({ germany: 'A BUR R MUN', italy: 'A TYR R MUN' });
    expect([after.units.includes('A MUN'), after.resultIn('BUR').verdict]).toEqual([false, 'bounced']);
  });
});

describe('centres', () => {
  const HOME = { france: 'PAR' };

  it('change hands in autumn alone, and stay owned when left', () => {
    expect(fought({ france: 'A PIC - BEL' }, 'S1901M', HOME).next).toMatchObject({
      phase: 'F1901M',
      centres: { PAR: 'france' },
    });
    const { next } = fought({ france: 'A PIC - BEL' }, 'F1901M', HOME);
    expect([next.phase, next.centres]).toEqual(['W1901A', { PAR: 'france', BEL: 'france' }]);
  });

  it('can be taken by a retreat', () => {
    const autumn = fought({ germany: 'A MUN - BUR, A RUH S A MUN - BUR', france: 'A BUR H' }, 'F1901M', HOME);
    expect(autumn.andThen({ france: 'A BUR R BEL' }).next.centres.BEL).toBe('france');
  });

  it('lead to no winter when nobody can build or must disband', () => {
    expect(fought({ france: 'A PAR H' }, 'F1901M', { france: 'PAR, BEL' }).next.phase).toBe('S1902M');
  });
});

describe('winter', () => {
  const russia = situation({ russia: 'A MOS' }, 'W1901A', { russia: 'MOS, STP, SEV, RUM' });

  it.each([
    ['F STP/NC B, A SEV B', ['A MOS', 'A SEV', 'F STP/NC']],
    ['F STP B, A MOS B, A WAR B, A RUM B', ['A MOS']],
    ['F SEV B, A SEV B', ['A MOS', 'F SEV']],
  ])('builds in empty home centres that are still owned: %s', (orders, units) => {
    expect(played(russia, { russia: orders }).units).toEqual(units);
  });

  it('builds no more than there are centres to spare, in the order written', () => {
    const winter = situation({ france: 'A BUR, A GAS' }, 'W1901A', { france: 'PAR, BRE, MAR' });
    expect(played(winter, { france: 'F MAR B, A PAR B' }).units).toEqual(['A BUR', 'A GAS', 'F MAR']);
  });

  it.each([
    ['as ordered', 'A BUR, A MOS', { france: 'A BUR D, A MOS D' }, 'A MOS'],
    ['the farthest', 'A BUR, A MOS', {}, 'A BUR'],
    ['then a fleet', 'A BUR, F PIC', {}, 'A BUR'],
    ['then by name', 'A BUR, A GAS', {}, 'A GAS'],
  ])('disbands %s', (_rule, units, orders, left) => {
    expect(played(situation({ france: units }, 'W1901A', { france: 'PAR' }), orders).units).toEqual([left]);
  });
});
