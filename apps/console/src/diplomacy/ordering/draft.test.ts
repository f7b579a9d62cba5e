import { legalOrders, orderText, type Situation } from '@annales/diplomacy';
import { board } from '../testing/boards';
import { type Choice, draftIn, menuOf, questionOf } from './draft';

const labels = (choices: readonly Choice[]) => choices.map(({ label }) => label);

function ordersBehind(situation: Situation, choices: readonly Choice[]): string[] {
  return choices.flatMap((choice) =>
    'order' in choice
      ? orderText(situation, choice.order)
      : ordersBehind(situation, questionOf(situation, choice.draft).choices),
  );
}

describe('putting an order together', () => {
  const west = board({ FRANCE: ['F MAO', 'A BRE', 'F POR', 'A MOS'], ENGLAND: ['F ENG', 'A GAS'] });
  const draftAt = (province: string) => draftIn(west, ['france'], province);

  it('begins only with a unit of one’s own', () => {
    expect([draftAt('ENG'), draftAt('PAR')]).toEqual([undefined, undefined]);
  });

  it.each([
    ['MOS', ['Hold', 'Move']],
    ['BRE', ['Hold', 'Move', 'Support']],
    ['MAO', ['Hold', 'Move', 'Support', 'Convoy']],
  ])('offers in %s only %j', (province, menu) => {
    expect(labels(menuOf(west, draftAt(province)))).toEqual(menu);
  });

  it.each(['MAO', 'BRE', 'POR'])('leads to each legal order in %s by one way', (province) => {
    const legal = legalOrders(west, 'france', west.geography.area(province)).map((order) =>
      orderText(west, order),
    );
    expect(ordersBehind(west, menuOf(west, draftAt(province))).sort()).toEqual(legal.sort());
  });

  it('asks for a coast where there are two', () => {
    const coasts = questionOf(west, { ...draftAt('POR'), to: 'SPA' });
    expect(labels(coasts.choices)).toEqual(['Spain (north coast)', 'Spain (south coast)']);
  });

  it('offers the roads first, and names each voyage as one', () => {
    const channel = board({ FRANCE: ['A BRE'], ENGLAND: ['F ENG'] });
    expect(labels(questionOf(channel, draftIn(channel, ['france'], 'BRE')).choices)).toEqual([
      'Gascony',
      'Paris',
      'Picardy',
      'Belgium by convoy',
      'London by convoy',
      'Picardy by convoy',
      'Wales by convoy',
    ]);
  });

  it('offers a fleet on each coast of St Petersburg, and none in Moscow', () => {
    const winter = board({}, 'W1901A', { RUSSIA: ['STP', 'MOS'] });
    const builds = (province: string) =>
      ordersBehind(winter, menuOf(winter, draftIn(winter, ['russia'], province)));
    expect(builds('STP')).toEqual(['A STP B', 'F STP/NC B', 'F STP/SC B']);
    expect(builds('MOS')).toEqual(['A MOS B']);
  });
});
