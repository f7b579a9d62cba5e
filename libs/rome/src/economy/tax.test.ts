import { endTurn, given, gold, ownsOnly, province, setTax } from '../testing/given';
import { incomeOf } from './tax';

const latiumAlone = (wealth) =>
  given(ownsOnly('romans', 'latium'), province('latium', { wealth }), gold('romans', 0));
const books = ({ campaign }) => ({
  wealth: campaign.provinces.latium.wealth,
  gold: campaign.factions.romans.gold,
});

describe('tax', () => {
  it.each([
    ['low', 1010, 101],
    ['normal', 1000, 150],
    ['high', 990, 198],
    ['very-high', 970, 243],
  ])('at %s turns wealth of 1,000 into %i, and takes %i of that', (level, wealth, revenue) => {
    const taxed = latiumAlone(1000).when(setTax('latium', level));
    expect(incomeOf(taxed.campaign, 'romans')).toBe(revenue);
    expect(books(taxed.nextYear())).toEqual({ wealth, gold: revenue });
  });

  it('can be set in all of a faction’s provinces at once, and in nobody else’s', () => {
    const { campaign } = given().when({ type: 'SetEveryTax', data: { level: 'high' } });
    const levels = Object.values(campaign.provinces).map(({ owner, tax }) => `${owner === 'romans'} ${tax}`);
    expect(new Set(levels)).toEqual(new Set(['true high', 'false normal']));
  });

  it('never takes wealth below 0', () => {
    expect(books(latiumAlone(20).when(setTax('latium', 'very-high')).nextYear())).toEqual({
      wealth: 0,
      gold: 0,
    });
  });

  it('rounds each province by itself, halves up', () => {
    const scene = latiumAlone(10).and(province('etruria', { owner: 'romans', wealth: 10 }));
    expect(books(scene.nextYear()).gold).toBe(2 + 2);
  });

  it('is not collected in a faction’s first turn', () => {
    expect(given().when(endTurn()).types).toEqual(['TurnEnded', 'TurnStarted']);
  });

  it('is collected only from the faction whose turn opens', () => {
    const scene = given(gold('gauls', 5), province('arvernia', { wealth: 100, tax: 'low' })).nextYear();
    expect(scene.campaign.factions.gauls.gold).toBe(5);
    expect(scene.campaign.provinces.arvernia.wealth).toBe(100);
  });

  it.each([
    ['arvernia', 'not-your-province'],
    ['atlantis', 'unknown-province'],
    ['constructor', 'unknown-province'],
  ])('cannot be set in %s', (id, code) => {
    expect(given().when(setTax(id, 'low')).refusal.code).toBe(code);
  });
});
