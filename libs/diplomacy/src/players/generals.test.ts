import { diceFromSeed } from '@annales/engine';
import { Situation } from '../board/situation';
import { STANDARD_BOARD } from '../board/standard';
import { orderText } from '../orders/write';
import { situation } from '../testing/table';
import { easyGeneral, normalGeneral } from './generals';

const VIEW = { seats: STANDARD_BOARD.powers.map(({ id }) => id), disorder: [], recent: [] };
const SEEDS = ['one', 'two', 'three'];

/** Every centre but some. */
function allBut(...ids) {
  return STANDARD_BOARD.provinces
    .filter(({ id, centre }) => centre && !ids.includes(id))
    .map(({ id }) => id)
    .join(', ');
}

function scheme(general, before, power, seed, view = VIEW) {
  const { orders, reason } = general(before, power, diceFromSeed(seed), view);
  return { orders: orders.map((order) => orderText(before, order)).sort(), reason };
}

describe.each([
  ['easy', easyGeneral],
  ['normal', normalGeneral],
])('%s', (_name, general) => {
  const expectScheme = (before, power, expected) => {
    for (const seed of SEEDS) expect(scheme(general, before, power, seed)).toMatchObject(expected);
  };

  it('supports an attack on a centre that is held', () => {
    const units = { germany: 'A HOL, A RUH', france: 'F BEL' };
    expectScheme(situation(units, 'F1902M', { germany: allBut('BEL', 'HOL'), france: 'BEL' }), 'germany', {
      orders: ['A HOL S A RUH - BEL', 'A RUH - BEL'],
      reason: 'Attack France in Belgium with support from Holland; hold Holland against France.',
    });
  });

  it('convoys an army off its island, towards a centre inland', () => {
    const before = situation({ england: 'A LON, F ENG' }, 'S1905M', { england: allBut('MUN') });
    expectScheme(before, 'england', {
      orders: [expect.stringMatching(/^A LON - (BEL|PIC) VIA$/), expect.stringMatching(/^F ENG C A LON/)],
      reason: expect.stringMatching(/^Move from London to \w+ by convoy through English Channel.$/),
    });
  });

  it('stays in a centre through the autumn, to win it', () => {
    expectScheme(situation({ france: 'A SPA' }, 'F1901M', { france: allBut('SPA', 'TUN') }), 'france', {
      orders: ['A SPA H'],
      reason: 'Stay in Spain to win it.',
    });
  });

  it('covers a centre that a rival could walk into', () => {
    const units = { germany: 'A BER', france: 'A BUR' };
    expectScheme(
      situation(units, 'F1901M', { germany: 'BER, KIE, MUN', france: allBut('BER', 'KIE', 'MUN') }),
      'germany',
      {
        orders: ['A BER - MUN'],
        reason: 'Cover Munich against France.',
      },
    );
  });

  it('retreats into a centre, but never two units into one', () => {
    const { board, position } = situation({ france: 'A BUR, A RUH' }, 'F1903M', { france: 'BEL' });
    const dislodged = [
      { power: 'germany', kind: 'army', at: 'BUR', retreats: ['PIC', 'BEL'] },
      { power: 'germany', kind: 'army', at: 'RUH', retreats: ['BEL'] },
    ];
    const retreating = (units) => new Situation(board, { ...position, phase: 'F1903R', dislodged: units });
    expectScheme(retreating(dislodged.slice(0, 1)), 'germany', { orders: ['A BUR R BEL'] });
    expectScheme(retreating(dislodged), 'germany', { orders: ['A BUR R PIC', 'A RUH R BEL'] });
  });

  it('builds a fleet on an island that has none, and an army for a war inland', () => {
    const island = situation({ england: 'A LVP, A EDI' }, 'W1901A', { england: 'LON, EDI, LVP' });
    expectScheme(island, 'england', { orders: ['F LON B'], reason: 'Launch a fleet in London.' });
    const inland = situation({ germany: 'A MUN' }, 'W1901A', { germany: allBut('WAR') });
    expectScheme(inland, 'germany', { orders: ['A BER B', 'A KIE B'] });
  });

  it('disbands the unit that neither guards nor threatens a centre', () => {
    const units = { germany: 'A MUN, F NAO', france: 'A BUR' };
    expectScheme(situation(units, 'W1902A', { germany: 'MUN', france: 'PAR' }), 'germany', {
      orders: ['F NAO D'],
    });
  });
});

it('normal leaves a centre open to a power in civil disorder, whose units only hold', () => {
  const before = situation({ germany: 'A MUN', france: 'A BUR' }, 'F1902M', {
    germany: 'MUN, BER, KIE',
    france: allBut('MUN', 'BER', 'KIE'),
  });
  expect(scheme(normalGeneral, before, 'germany', 'one').orders).toEqual(['A MUN H']);
  const { orders } = scheme(normalGeneral, before, 'germany', 'one', { ...VIEW, disorder: ['france'] });
  expect(orders).toEqual([expect.stringMatching(/^A MUN - /)]);
});
