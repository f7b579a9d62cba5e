import { provinceOf } from '../../board/board';
import { STANDARD_BOARD as BOARD } from '../../board/standard';
import { Reasons } from '../../adjudication/reasons';
import { readOrderLists } from '../../files/notation';
import { lists, situation } from '../../testing/table';
import { adjudicatePlays } from './adjudicate';
import { powerUpOutcome } from './words';

/** Orders and power-ups, by power, on a board that holds just the units that are ordered. */
function fought(texts, phase?) {
  const byPower = (read) =>
    Object.fromEntries(Object.entries(lists(texts)).map(([id, all]) => [id, read(all)]));
  const isOrder = (text) => /^[AF] /.test(text);
  const units = byPower((all) =>
    all
      .filter(isOrder)
      .map((text) => text.split(' ', 2).join(' '))
      .join(', '),
  );
  const { orders } = readOrderLists(
    BOARD,
    byPower((all) => all.filter(isOrder)),
  ).value;
  const plays = byPower((all) =>
    all
      .filter((text) => !isOrder(text))
      .map((text) => text.split(' '))
      .map(([kind, at, to]) => ({ kind, at, ...(to && { to }) })),
  );
  return adjudicatePlays(situation(units, phase), orders, plays);
}

/** By province: the verdicts on orders and power-ups, where units end, and where the dislodged may go. */
function outcomeOf(texts) {
  const { results, spent, next } = fought(texts);
  return {
    ...Object.fromEntries(results.map(({ unit, verdict }) => [provinceOf(unit.at), verdict])),
    spent: spent.map(({ verdict }) => verdict).join(' '),
    units: next.units
      .map(({ at }) => at)
      .sort()
      .join(' '),
    retreats: next.dislodged.map(({ at, retreats }) => `${at}: ${retreats.toSorted().join(' ')}`).join('; '),
  };
}

const ruling = (_name, texts, expected) => expect(outcomeOf(texts)).toMatchObject(expected);

describe('a sanctuary', () => {
  it.each([
    [
      'turns back an attack of any strength',
      { france: 'A BUR H, sanctuary BUR', germany: 'A MUN - BUR, A RUH S A MUN - BUR, reserves MUN' },
      { MUN: 'barred', spent: 'repelled stranded', units: 'BUR MUN RUH' },
    ],
    [
      'protects an empty centre',
      { france: 'A GAS H, sanctuary PAR', germany: 'A BUR - PAR' },
      { BUR: 'barred', units: 'BUR GAS' },
    ],
    ['is spent though nobody comes', { france: 'A BUR H, sanctuary BUR' }, { spent: 'untested' }],
    [
      'lets its own power in, unbounced',
      { france: 'A GAS - PAR, sanctuary PAR', germany: 'A BUR - PAR' },
      { GAS: 'succeeded', units: 'BUR PAR' },
    ],
    [
      'stays when its unit leaves',
      { france: 'A BUR - PAR, sanctuary BUR', germany: 'A MUN - BUR' },
      { units: 'MUN PAR' },
    ],
    [
      'keeps a support from being cut',
      { france: 'A BUR S A PIC - BEL, A PIC - BEL, sanctuary BUR', germany: 'A MUN - BUR, A BEL H' },
      { BUR: 'succeeded', PIC: 'succeeded', BEL: 'overrun' },
    ],
    [
      'keeps a convoying fleet from being dislodged',
      {
        england: 'F NTH C A LON - NWY, A LON - NWY, sanctuary NTH',
        germany: 'F HEL - NTH, F DEN S F HEL - NTH',
      },
      { LON: 'succeeded', HEL: 'barred' },
    ],
    [
      'turns back an army that comes by convoy',
      { england: 'F ENG C A LON - BRE, A LON - BRE', france: 'A GAS H, sanctuary BRE' },
      { LON: 'barred', units: 'ENG GAS LON' },
    ],
    [
      'leaves a barred unit with no support to hold',
      { france: 'A BUR S A TYR - MUN, A TYR - MUN, sanctuary BUR', germany: 'A MUN - BUR, A BER S A MUN' },
      { MUN: 'barred', BER: 'unmatched', TYR: 'succeeded' },
    ],
    [
      'is no head-on battle, so the barred unit defends alone',
      {
        france: 'A BUR - MUN, A TYR S A BUR - MUN, sanctuary BUR',
        germany: 'A MUN - BUR, A RUH S A MUN - BUR',
      },
      { BUR: 'succeeded', MUN: 'barred', units: 'MUN RUH TYR' },
    ],
    [
      'breaks a ring of moves',
      { france: 'A BUR - RUH, sanctuary BUR', germany: 'A RUH - MUN, A MUN - BUR' },
      { MUN: 'barred', RUH: 'own-unit', BUR: 'bounced' },
    ],
    [
      'bars two that attack each other',
      { france: 'A BUR - MUN, sanctuary BUR', germany: 'A MUN - BUR, sanctuary MUN' },
      { BUR: 'barred', MUN: 'barred' },
    ],
    [
      'is closed to the retreats of others',
      { france: 'A BUR - PIC, A BEL S A BUR - PIC, sanctuary PAR', germany: 'A PIC H' },
      { retreats: 'PIC: BRE' },
    ],
    [
      'is open to its own retreats, since a barred move leaves no standoff',
      { france: 'A PIC H, sanctuary PAR', germany: 'A BUR - PIC, A BEL S A BUR - PIC, A GAS - PAR' },
      { retreats: 'PIC: BRE PAR' },
    ],
  ])('%s', ruling);
});

describe('reserves', () => {
  it.each([
    [
      'dislodge a lone unit',
      { france: 'A BUR - MUN, reserves BUR', germany: 'A MUN H' },
      { MUN: 'overrun', spent: 'committed' },
    ],
    [
      'win a race for an empty province',
      { france: 'A PAR - BUR, reserves PAR', germany: 'A MUN - BUR' },
      { units: 'BUR MUN' },
    ],
    [
      'win head-on',
      { france: 'A BUR - MUN, reserves BUR', germany: 'A MUN - BUR' },
      { units: 'MUN', BUR: 'succeeded' },
    ],
    [
      'hold against a supported attack',
      { france: 'A BUR H, reserves BUR', germany: 'A MUN - BUR, A RUH S A MUN - BUR' },
      { MUN: 'bounced' },
    ],
    [
      'add to supports',
      { france: 'A BUR - MUN, A TYR S A BUR - MUN, reserves BUR', germany: 'A MUN H, A BER S A MUN' },
      { BUR: 'succeeded' },
    ],
    [
      'cancel out',
      { france: 'A BUR - MUN, reserves BUR', germany: 'A MUN H, reserves MUN' },
      { BUR: 'bounced' },
    ],
    [
      'do not strengthen a support that their unit gives',
      { france: 'A BUR - MUN, A TYR S A BUR - MUN, reserves TYR', germany: 'A MUN H, A BER S A MUN' },
      { BUR: 'bounced' },
    ],
    [
      'do not keep that support from being cut',
      { france: 'A BUR - MUN, A TYR S A BUR - MUN, reserves TYR', germany: 'A MUN H, A BOH - TYR' },
      { TYR: 'cut' },
    ],
    [
      'go with a move, and do not guard the place that it failed to leave',
      {
        france: 'A BUR - MUN, reserves BUR',
        germany: 'A MUN H, A BER S A MUN, A PIC - BUR, A BEL S A PIC - BUR',
      },
      { BUR: 'bounced', PIC: 'succeeded' },
    ],
    ['never dislodge their own power', { france: 'A PAR - BUR, A BUR H, reserves PAR' }, { PAR: 'own-unit' }],
    [
      'guard a convoying fleet',
      {
        england: 'F NTH C A LON - NWY, A LON - NWY, reserves NTH',
        germany: 'F HEL - NTH, F DEN S F HEL - NTH',
      },
      { LON: 'succeeded' },
    ],
    [
      'sail with an army',
      { england: 'F NTH C A LON - NWY, A LON - NWY, reserves LON', russia: 'A NWY H' },
      { NWY: 'overrun' },
    ],
    [
      'are lost with a convoy that breaks',
      {
        england: 'F NTH C A LON - NWY, A LON - NWY, reserves LON',
        germany: 'F HEL - NTH, F DEN S F HEL - NTH',
      },
      { LON: 'disrupted', spent: 'stranded' },
    ],
  ])('%s', ruling);
});

describe('a forced march', () => {
  it.each([
    ['follows a move', { france: 'A PAR - BUR, march PAR BEL' }, { spent: 'marched', units: 'BEL' }],
    [
      'follows a support, which still counts',
      { france: 'A BUR S A TYR - MUN, A TYR - MUN, march BUR BEL', germany: 'A MUN H' },
      { MUN: 'overrun', units: 'BEL MUN' },
    ],
    [
      'follows a voyage, and a convoy that the fleet gave',
      { england: 'F NTH C A LON - NWY, A LON - NWY, march NTH HOL' },
      { units: 'HOL NWY' },
    ],
    [
      'takes a landed army inland',
      { england: 'F ENG C A LON - BRE, A LON - BRE, march LON PAR' },
      { units: 'ENG PAR' },
    ],
    [
      'keeps to the coast that a fleet reached',
      { france: 'F GAS - SPA/NC, march GAS MAR' },
      { spent: 'out-of-reach', units: 'SPA/NC' },
    ],
    [
      'enters a province that has just been left',
      { france: 'A PAR - BUR, march PAR MUN', germany: 'A MUN - BER' },
      { units: 'BER MUN' },
    ],
    [
      'starts from home after a bounce',
      { france: 'A PAR - BUR, march PAR PIC', germany: 'A MUN - BUR' },
      { spent: 'marched', units: 'MUN PIC' },
    ],
    [
      'fails if the bounce leaves it too far',
      { france: 'A PAR - BUR, march PAR BEL', germany: 'A MUN - BUR' },
      { spent: 'out-of-reach', units: 'MUN PAR' },
    ],
    [
      'never attacks, even with reserves, and cuts no support',
      { france: 'A PAR - BUR, march PAR MUN, reserves PAR', germany: 'A MUN S A BER, A BER H' },
      { spent: 'occupied committed', MUN: 'succeeded', units: 'BER BUR MUN' },
    ],
    [
      'yields to an ordinary move',
      { france: 'A PAR - BUR, march PAR BEL', germany: 'A HOL - BEL' },
      { spent: 'occupied', HOL: 'succeeded' },
    ],
    [
      'does not follow another march',
      { france: 'A BUR H, march BUR MUN', germany: 'A MUN H, march MUN BER' },
      { spent: 'occupied marched' },
    ],
    [
      'stays out of a standoff',
      { france: 'A PAR - BUR, march PAR BEL', germany: 'A HOL - BEL', england: 'F NTH - BEL' },
      { spent: 'standoff' },
    ],
    [
      'stays out of a sanctuary',
      { france: 'A PAR - BUR, march PAR MUN', germany: 'A BER H, sanctuary MUN' },
      { spent: 'barred repelled' },
    ],
    [
      'may enter its own sanctuary',
      { france: 'A MUN - BUR, march MUN PAR, sanctuary PAR' },
      { spent: 'marched untested' },
    ],
    [
      'meets another, and neither goes',
      { france: 'A PAR - BUR, march PAR BEL', germany: 'A KIE - HOL, march KIE BEL' },
      { spent: 'collided collided', units: 'BUR HOL' },
    ],
    [
      'is no escape from being dislodged',
      { france: 'A PIC H, march PIC BRE', germany: 'A BUR - PIC, A BEL S A BUR - PIC' },
      { spent: 'dislodged', retreats: 'PIC: BRE PAR' },
    ],
    [
      'closes its goal to retreats, and does not open the place that it left',
      { france: 'A PIC H', germany: 'A BUR - PIC, A BEL S A BUR - PIC, A PAR H, march PAR BRE' },
      { retreats: '', units: 'BEL BRE PIC' },
    ],
    [
      'closes the place where two met',
      {
        france: 'A PIC H, A GAS H, march GAS PAR',
        germany: 'A BUR - PIC, A BEL S A BUR - PIC, march BUR PAR',
      },
      { spent: 'collided collided', retreats: 'PIC: BRE' },
    ],
  ])('%s', ruling);

  it('wins the centre in which it ends the autumn, and not one on the way', () => {
    expect(fought({ france: 'A PIC - BEL, march PIC HOL' }, 'F1901M').next.centres).toEqual({
      HOL: 'france',
    });
  });
});

it('tells why an order or a power-up failed', () => {
  const { results, spent } = fought({
    france: 'A BUR - MUN, march BUR BER',
    germany: 'A MUN H, sanctuary MUN',
  });
  expect(new Reasons(BOARD, results).outcome(results[0])).toContain('was a sanctuary');
  expect(spent.map((result) => powerUpOutcome(BOARD, result))).toEqual([
    'No march: the unit ended in Burgundy, from which it cannot reach Berlin.',
    'Invaders were turned back.',
  ]);
});
