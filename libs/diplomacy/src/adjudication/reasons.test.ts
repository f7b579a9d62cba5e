import { fought } from '../testing/table';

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
    expect(why('MUN')).toBe('Held, though attacked from Ruhr.');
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
