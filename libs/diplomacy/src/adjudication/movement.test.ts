import { fought } from '../testing/table';

describe('moves and supports', () => {
  it.each([
    ['an unopposed move succeeds', { france: 'A PAR - BUR' }, ['PAR'], []],
    ['equal moves bounce', { france: 'A PAR - BUR', germany: 'A MUN - BUR' }, [], []],
    [
      'a support wins a province',
      { france: 'A PAR - BUR, A MAR S A PAR - BUR', germany: 'A MUN - BUR' },
      ['PAR'],
      [],
    ],
    [
      'a support dislodges',
      { france: 'A PAR - BUR, A MAR S A PAR - BUR', germany: 'A BUR H' },
      ['PAR'],
      ['BUR'],
    ],
    [
      'a support to hold evens it',
      { france: 'A PAR - BUR, A MAR S A PAR - BUR', germany: 'A BUR H, A MUN S A BUR' },
      [],
      [],
    ],
    [
      'a unit that moves gets no support to hold',
      { france: 'A PAR - BUR, A MAR S A PAR - BUR, A BEL H', germany: 'A BUR - BEL, A MUN S A BUR' },
      ['PAR'],
      ['BUR'],
    ],
    [
      'a unit with an illegal move holds, with support',
      { france: 'A PAR - BUR, A MAR S A PAR - BUR', germany: 'A BUR - MOS, A MUN S A BUR' },
      [],
      [],
    ],
    [
      'an attack cuts a support',
      { france: 'A PAR - BUR, A MAR S A PAR - BUR', germany: 'A BUR H, A PIE - MAR' },
      [],
      [],
    ],
    [
      'but not from where it is aimed',
      { france: 'A PAR - BUR, A MAR S A PAR - BUR', germany: 'A BUR - MAR' },
      ['PAR'],
      ['BUR'],
    ],
    [
      'unless it dislodges',
      {
        france: 'A PAR - BUR, A MAR S A PAR - BUR',
        germany: 'A BUR - MAR, A PIE S A BUR - MAR, A MUN - BUR',
      },
      ['BUR'],
      ['MAR'],
    ],
    [
      'nor by its own power',
      { france: 'A PAR - BUR, A MAR S A PAR - BUR, A SPA - MAR', germany: 'A BUR H' },
      ['PAR'],
      ['BUR'],
    ],
    ['no power dislodges itself', { france: 'A PAR - BUR, A BUR H', germany: 'A MUN S A PAR - BUR' }, [], []],
    ['or helps another to', { france: 'A PAR - BUR', germany: 'A BUR H, A MUN S A PAR - BUR' }, [], []],
    [
      'two equal attacks leave the defender be',
      {
        france: 'A PAR - BUR, A MAR S A PAR - BUR',
        germany: 'A MUN - BUR, A RUH S A MUN - BUR',
        italy: 'A BUR H',
      },
      [],
      [],
    ],
    ['units do not swap by land', { france: 'A PAR - BUR, A BUR - PAR' }, [], []],
    [
      'one beaten head-on keeps nobody out',
      { france: 'A PAR - BUR, A MAR S A PAR - BUR, A BRE - PAR', germany: 'A BUR - PAR' },
      ['PAR', 'BRE'],
      ['BUR'],
    ],
    [
      'one dislodged from elsewhere still does',
      { france: 'A PAR - BUR, A MAR S A PAR - BUR, A HOL - BEL', germany: 'A BUR - BEL' },
      ['PAR'],
      ['BUR'],
    ],
    [
      'a bounce stops the column behind it',
      { france: 'A BRE - PAR, A PAR - BUR', germany: 'A MUN - BUR' },
      [],
      [],
    ],
    ['a ring turns', { france: 'A PAR - BUR, A BUR - PIC, A PIC - PAR' }, ['PAR', 'BUR', 'PIC'], []],
    [
      'a ring with a bounce in it does not',
      { france: 'A PAR - BUR, A BUR - PIC, A PIC - PAR', germany: 'A MUN - BUR' },
      [],
      [],
    ],
    ['a fleet follows the coast', { italy: 'F ROM - VEN, F TUS - PIE' }, ['TUS'], []],
    [
      'a fleet keeps to its own coast',
      { russia: 'F STP/SC - BAR', turkey: 'F BUL/EC - RUM' },
      ['BUL/EC'],
      [],
    ],
    ['it must choose between two', { turkey: 'F CON - BUL', france: 'F MAR - SPA' }, ['MAR'], []],
    ['two coasts are one province', { russia: 'F BAR - STP/NC', germany: 'F BOT - STP/SC' }, [], []],
    [
      'a support for the other coast is void',
      { turkey: 'F CON - BUL/EC, A GRE S F CON - BUL/SC', russia: 'A RUM - BUL' },
      [],
      [],
    ],
  ])('%s', (_rule, orders, moved, dislodged) => {
    const outcome = fought(orders);
    expect([outcome.moved, Object.keys(outcome.dislodged)]).toEqual([moved, dislodged]);
  });
});

describe('convoys', () => {
  const SINK = 'F NWG - NTH, F SKA S F NWG - NTH';

  it.each([
    ['carry an army', { england: 'A YOR - HOL, F NTH C A YOR - HOL' }, ['YOR']],
    [
      'chain, through any power',
      { england: 'A WAL - NAF, F IRI C A WAL - NAF', france: 'F MAO C A WAL - NAF' },
      ['WAL'],
    ],
    ['need every link', { england: 'A WAL - NAF, F IRI C A WAL - NAF', france: 'F MAO H' }, []],
    ['outlast an attack', { england: 'A YOR - HOL, F NTH C A YOR - HOL', russia: 'F NWG - NTH' }, ['YOR']],
    [
      'break with a dislodged fleet, and then bounce nobody',
      { england: 'A YOR - HOL, F NTH C A YOR - HOL', russia: `${SINK}, A RUH - HOL` },
      ['NWG', 'RUH'],
    ],
    [
      'hold while one route does',
      { england: 'A LON - BEL, F NTH C A LON - BEL, F ENG C A LON - BEL', russia: SINK },
      ['LON', 'NWG'],
    ],
    [
      'let neighbours swap, when one’s own fleet shows the intent',
      { italy: 'A NAP - ROM, F TYS C A NAP - ROM', austria: 'A ROM - NAP' },
      ['NAP', 'ROM'],
    ],
    [
      'or the order does',
      { italy: 'A NAP - ROM VIA', austria: 'A ROM - NAP, F TYS C A NAP - ROM' },
      ['NAP', 'ROM'],
    ],
    [
      'but kidnap nobody',
      { italy: 'A NAP - ROM', austria: 'A ROM - NAP', france: 'F TYS C A NAP - ROM' },
      [],
    ],
    ['are not given from a coast', { germany: 'A HOL - BER, F KIE C A HOL - BER' }, []],
  ])('%s', (_rule, orders, moved) => {
    expect(fought(orders).moved).toEqual(moved);
  });

  it('fail in a paradox, which touches no other convoy', () => {
    const outcome = fought({
      france: 'A MAR - NAP, F LYO C A MAR - NAP, F TYS C A MAR - NAP, A BRE - LON, F ENG C A BRE - LON',
      italy: 'F NAP S F ION - TYS, F ION - TYS',
    });
    expect([outcome.resultIn('MAR').verdict, outcome.moved]).toEqual(['paradox', ['BRE', 'ION']]);
  });
});
