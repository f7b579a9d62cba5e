import { fought, situation } from '../testing/table';
import { Situation } from '../board/situation';
import { readOrder, readOrders } from './read';
import { orderText } from './write';

const SPRING = situation({
  england: 'A YOR, F NTH, F ENG, F MAO, F LYO, F BOT, A SWE, A VEN, F STP/NC, A BUR, A LVP',
  france: 'A PAR, A MUN',
});

function read(text, at = SPRING, power = 'england') {
  const order = readOrder(at, power, text);
  return order.ok ? orderText(at, order.value) : order.detail;
}

it.each([
  [
    'F NTH - NWY',
    [
      'f nth-nwy',
      'North Sea to Norway',
      'Nth -> Nwy',
      'Fleet North Sea – Norway',
      'NTH→NWY',
      'the fleet in the North Sea moves to Norway.',
      '\ufeffF\u00a0NTH—NWY ',
    ],
  ],
  ['F NTH - NWG', ['nth - nrg', 'North Sea - Norwegian Sea', 'nth - norwegian']],
  ['F NTH H', ['nth h', 'F North Sea holds', 'F Nth - Hold', 'A Nth stands']],
  [
    'F MAO - SPA/SC',
    ['Mid - spa/sc', 'Mid-Atlantic Ocean - Spain (south coast)', 'MAO-Spa(sc)', 'mid atlantic to spa sc'],
  ],
  ['F LYO - SPA/SC', ['GoL - Spa', 'Gulf of Lyon to Spain', 'Lyo-Spa']],
  ['F BOT - STP/SC', ['GoB - StP(sc)', 'bot - St. Petersburg', 'Bot-stp/sc']],
  ['F STP/NC - BAR', ['StP - Bar', 'F St Petersburg (nc) - Barents Sea']],
  ['A SWE - DEN', ['Swe - Den', 'swe-den', 'Sweden to Denmark']],
  ['A VEN - TYR', ['Ven - Tyr']],
  ['A YOR - NWY VIA', ['Yor - Nwy', 'A York - Norway via convoy', 'yor to nwy by convoy']],
  ['F NTH C A YOR - NWY', ['nth c yor-nwy', 'North Sea convoys English army Yorkshire to Norway']],
  [
    'A BUR S A MUN',
    ['bur s mun', 'A Burgundy supports Munich to hold', 'Bur S French A Mun H', 'bur support hold mun'],
  ],
  [
    'A BUR S A PAR - PIC',
    ['bur s par-pic', 'Burgundy supports Paris to Picardy', 'bur support move from par to pic'],
  ],
  ['F NTH S F ENG - BEL', ['North Sea S English Channel - Belgium', 'nth s eng-bel']],
])('reads %s however it is written', (order, spellings) => {
  expect(spellings.map((text) => read(text))).toEqual(spellings.map(() => order));
});

it.each([
  ['Nth - Nor', /North Africa.*North Sea.*Norwegian Sea.*Norway/],
  ['Yor - Liv', /Livonia.*Liverpool/],
  ['Mao - Spa', /which coast: Spain \(north coast\) or Spain \(south coast\)/],
  ['Mao - Spa/ec', /no such coast/],
  ['Yor - Narnia', /no province "narnia"/],
  ['Yor', /Say what the unit does/],
  ['Yor -', /province is missing/],
  ['Yor - Lon - Wal', /goes on too long/],
  ['Par - Pic', /no unit in Paris/],
  ['Yor - Nth', /army cannot go to sea/],
  ['Bur - Ber', /no border from Burgundy to Berlin/],
  ['Yor - Syr', /No chain of fleets/],
  ['Nth S Par - Bur', /only where it could move/],
  ['Waive', /give no order for it/],
  ['Build A Lon', /only in winter/],
  ['Yor R Lon', /hold, move, support or convoy/],
])('refuses %s, with the choices or the reason', (text, why) => {
  expect(read(text)).toMatch(why);
});

it('reads retreats, builds and disbands either way round', () => {
  const { next } = fought({ france: 'A PAR - BUR, A MAR S A PAR - BUR', england: 'A BUR H' });
  const retreat = new Situation(SPRING.board, next);
  expect(['bur-bel', 'Bur retreats to Bel', 'disband bur'].map((text) => read(text, retreat))).toEqual([
    'A BUR R BEL',
    'A BUR R BEL',
    'A BUR D',
  ]);
  expect(read('bur - par', retreat)).toMatch(/Choose from: Belgium/);

  const winter = situation({ england: 'A YOR' }, 'W1901A', { russia: 'MOS, STP, SEV' });
  const builds = ['Build Moscow', 'build a fleet in Sevastopol', 'StP(nc) b', 'Build Sev', 'Build F StP'];
  expect(builds.map((text) => read(text, winter, 'russia'))).toEqual([
    'A MOS B',
    'F SEV B',
    'F STP/NC B',
    expect.stringContaining('an army or a fleet'),
    expect.stringContaining('which coast'),
  ]);
  expect(read('Remove Yorkshire', winter)).toBe('A YOR D');
});

it('reads a pasted list, in which each order stands or falls alone', () => {
  const lines = readOrders(
    SPRING,
    'England:\r\n1. Nth - Nor\r\n\r\n- Yor H; Eng - Bel\nFRANCE: Par - Pic, Mos H',
  );
  expect(lines.map(({ power, order }) => [power, order.ok])).toEqual([
    [undefined, false],
    ['england', true],
    ['england', true],
    ['france', true],
    [undefined, false],
  ]);
});

it('knows a power with an accent in its name, with or without it', () => {
  const powers = SPRING.board.powers.map((power) =>
    power.id === 'france' ? { ...power, name: 'Côte', adjective: 'Côtière' } : power,
  );
  const at = new Situation({ ...SPRING.board, powers }, SPRING.position);
  const lines = readOrders(at, 'COTE: Par H\nCo\u0302te: Mun S Côtière A Bur');
  expect(lines.map(({ order }) => order.ok && orderText(at, order.value))).toEqual([
    'A PAR H',
    'A MUN S A BUR',
  ]);
});
