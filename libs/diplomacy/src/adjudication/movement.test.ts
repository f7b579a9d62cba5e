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

describe('the reasons', () => {
  it('give both strengths, and the support that was lost', () => {
    const { why } = fought({
      france:
        'A MAR - PIE, A SPA S A MAR, A RUH - MUN, A BUR S A RUH - MUN, A TYR S A RUH - MUN, A PAR - GAS',
      germany: 'A MUN H, A BER S A MUN, A PIC - BUR',
    });
    expect(why('RUH', 'france')).toBe(
      "Bounced: your 2 against Germany's 2 (Munich), because Burgundy's support was cut from Picardy.",
    );
    expect(why('PIC')).toBe("Bounced: Germany's 1 against France's 1 (Burgundy), and a tie moves nobody.");
    expect(why('BUR')).toBe('Support cut by an attack from Picardy.');
    expect(why('SPA')).toBe('No effect: the unit in Marseilles was ordered to Piedmont.');
    expect(why('PAR')).toBe('Moved, unopposed.');
  });

  it.each([
    ['a move', 'A PAR - BUR, A PIC S A PAR - BUR', 'A BUR H, A MUN S A BUR, A BEL - PIC'],
    [
      'a defence',
      'A PAR H, A PIC S A PAR',
      'A BUR - PAR, A GAS S A BUR - PAR, A BRE S A BUR - PAR, A BEL - PIC',
    ],
  ])('do not blame a cut support that could not have saved %s', (_what, france, germany) => {
    expect(fought({ france, germany }).why('PAR')).toContain(
      "). Picardy's support was cut from Belgium, but it would have failed anyway.",
    );
  });

  it('blame a cut support that would have tied a defence', () => {
    const { why } = fought({
      france: 'A PAR H, A PIC S A PAR',
      germany: 'A BUR - PAR, A GAS S A BUR - PAR, A BEL - PIC',
    });
    expect(why('PAR')).toContain("because Picardy's support was cut from Belgium.");
  });

  it('say what a unit did instead of what its helper expected', () => {
    const { why } = fought({
      france: 'A PAR H, A GAS S A PAR - BUR, F MAO - SPA/NC, F POR S F MAO - SPA/SC',
    });
    expect(why('GAS')).toBe('No effect: the unit in Paris was not ordered to move.');
    expect(why('POR')).toBe('No effect: the unit in Mid-Atlantic Ocean was ordered to Spain (north coast).');
  });

  it('tell a power that its own two units cannot swap', () => {
    expect(fought({ germany: 'A MUN - BER, A BER - MUN' }).why('MUN')).toBe(
      'Bounced: it met the unit from Berlin head-on, and two units cannot swap places except by convoy.',
    );
  });

  it('tell a convoy that held, and a support that could not count', () => {
    const { why } = fought({
      england: 'A YOR - NWY, F NTH C A YOR - NWY, A BUR - MUN',
      germany: 'A MUN H, A RUH S A BUR - MUN',
    });
    expect(why('NTH')).toBe('Convoy held.');
    expect(why('RUH')).toBe('Support given, but it cannot help to dislodge a unit of its own power.');
  });

  it('tell of a broken convoy, a dislodgement, and a unit with nowhere to go', () => {
    const { why } = fought({
      england: 'A YOR - HOL, F NTH C A YOR - HOL, A POR H, A LON - YOR',
      russia: 'F NWG - NTH, F SKA S F NWG - NTH, A SPA - POR, F MAO S A SPA - POR',
    });
    expect(why('YOR')).toBe('Stayed: its convoy broke when the fleet in North Sea was dislodged.');
    expect(why('NTH', 'england')).toBe("Dislodged: your 1 against Russia's 2 (Norwegian Sea).");
    expect(why('POR')).toContain('nowhere to retreat to');
    expect(why('LON')).toBe(
      'Bounced: the unit in Yorkshire stayed there, and a power cannot dislodge its own.',
    );
  });
});
