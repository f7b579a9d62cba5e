import { evolve } from '@annales/rome';
import { logOf, openingUnder } from '../testing/opening';
import { tellLostEagles } from './lost-eagles';

const campaign = openingUnder('basic', ['romans', 'gauls']);
const lost = (province: string, eagles: number): [string, object] => [
  'EaglesLost',
  { faction: 'romans', province, eagles },
];

describe('lost eagles', () => {
  const bereft = logOf(lost('etruria', 2), lost('latium', 1)).reduce(evolve, campaign);

  it('are told with their cost, and each province once', () => {
    expect(tellLostEagles(bereft, 'romans')).toBe(
      'With 3 eagles lost, all your troops have 0.6 less morale. Your next conquest of Etruria and Latium restores it.',
    );
  });

  it('are nothing to a faction that has lost none', () => {
    expect(tellLostEagles(bereft, 'gauls')).toBeUndefined();
  });
});
