import { diceFromSeed } from '@annales/engine';
import { scriptedDice } from '@annales/engine/testing';
import { provincesOf } from '../campaign/campaign';
import { rosterOf } from '../content/content';
import { FACTIONS } from '../content/factions';
import { incomeOf, wealthOf } from '../economy/tax';
import { rome } from '../rome';
import { GOALS } from '../victory/goal';
import { standingOf } from '../victory/standing';

const start = (seats, options, dice = diceFromSeed('start')) =>
  rome
    .start({ sides: rome.sides.slice(0, seats), options: rome.readOptions(options, seats).value }, dice)
    .reduce(rome.evolve, undefined);
const unitsOf = (campaign, faction) => provincesOf(campaign, faction).flatMap(({ units }) => units);
const infantryCost = ({ content }) => content.units.find(({ type }) => type === 'warband').cost;

describe('a historical start', () => {
  const campaign = start(2, { goal: 'WEALTH' });

  it.each(FACTIONS)(
    'gives $name 13,000 to 36,000 wealth and 3 to 13 units of their own',
    ({ id, roster }) => {
      expect(wealthOf(campaign, id)).toBeGreaterThanOrEqual(13_000);
      expect(wealthOf(campaign, id)).toBeLessThanOrEqual(36_000);
      expect(unitsOf(campaign, id).length).toBeGreaterThanOrEqual(3);
      expect(unitsOf(campaign, id).length).toBeLessThanOrEqual(13);
      expect(roster).toEqual(expect.arrayContaining(unitsOf(campaign, id).map(({ type }) => type)));
    },
  );

  it('gives the 24 independent provinces 12 units each, and all but two backwaters 6,000 wealth', () => {
    const independent = provincesOf(campaign, 'independents').map(({ wealth, units }) => [
      wealth,
      units.length,
    ]);
    expect(independent).toEqual([...Array(2).fill([3000, 12]), ...Array(22).fill([6000, 12])]);
  });

  it('has 0.4 times the wealth and the prices where gold alone can win', () => {
    const poor = start(2, { goal: 'TREASURY' });
    expect(wealthOf(poor, 'romans')).toBe(14_400);
    expect([infantryCost(poor), infantryCost(campaign)]).toEqual([2400, 6000]);
  });
});

describe('a dealt start', () => {
  it.each([
    [2, 'TREASURY', 25_000, 6000],
    [3, 'TREASURY', 25_000, 6000],
    [2, 'WEALTH', 260_000, 84_000],
    [3, 'CONQUEST', 178_000, 59_000],
  ])('for %i after %s gives each %i wealth, with infantry at %i', (seats, goal, wealth, cost) => {
    const campaign = start(seats, { start: 'dealt', goal });
    expect(campaign.seats.map((faction) => wealthOf(campaign, faction))).toEqual(Array(seats).fill(wealth));
    expect(infantryCost(campaign)).toBe(cost);
  });

  it.each([2, 5, 16])('deals the whole map among %i, who open equal and unarmed', (seats) => {
    const campaign = start(seats, { start: 'dealt' });
    const sizes = campaign.seats.map((faction) => provincesOf(campaign, faction).length);
    expect(sizes.reduce((a, b) => a + b)).toBe(93);
    expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
    const books = campaign.seats.map((id) =>
      [campaign.factions[id].gold, wealthOf(campaign, id), incomeOf(campaign, id)].join(),
    );
    expect(new Set(books).size).toBe(1);
    expect(campaign.unitsRaised).toBe(0);
  });

  it('spreads the last seat’s wealth more evenly than the first’s, since the first raids fall on it', () => {
    const campaign = start(2, { start: 'dealt', goal: 'WEALTH' });
    const [first, last] = campaign.seats.map((faction) =>
      Math.max(...provincesOf(campaign, faction).map(({ wealth }) => wealth)),
    );
    expect(last).toBeLessThan(0.8 * first);
  });

  it('differs with the dice', () => {
    const deal = (seed) =>
      provincesOf(start(2, { start: 'dealt' }, diceFromSeed(seed)), 'romans').map(({ id }) => id);
    expect(deal('one')).not.toEqual(deal('two'));
  });
});

describe('every start', () => {
  const campaigns = GOALS.flatMap((goal) => [
    start(16, { goal }),
    ...[2, 3, 16].map((seats) => start(seats, { start: 'dealt', goal })),
  ]);

  it('lets everyone recruit at once, and nobody win at once', () => {
    for (const campaign of campaigns) {
      for (const faction of campaign.seats) {
        const cheapest = Math.min(...rosterOf(campaign.content, faction).map(({ cost }) => cost));
        expect(campaign.factions[faction].gold).toBeGreaterThanOrEqual(cheapest);
        expect(standingOf(campaign, faction).progress).toBeLessThan(0.75);
      }
    }
  });

  it('draws each of the 17 goals with one of 17 equal rolls', () => {
    expect(GOALS.map((_, roll) => start(2, {}, scriptedDice({ picks: [roll] })).goal)).toEqual(GOALS);
  });
});

describe('options', () => {
  it('have defaults, and ignore letter case', () => {
    expect(rome.readOptions({}, 1).value).toEqual({ start: 'historical', resolver: 'basic', goal: 'drawn' });
    expect(rome.readOptions({ start: 'Dealt', resolver: 'QUICK' }, 2).value).toMatchObject({
      start: 'dealt',
      resolver: 'quick',
    });
  });

  it.each([
    [{ begin: 'dealt' }, 'There is no option "begin"'],
    [{ start: 'random' }, 'Choose from: historical, dealt'],
    [{ resolver: 3 }, 'There is no resolver 3'],
    [{ start: 'dealt' }, 'at least two factions'],
  ])('refuse %j for one seat', (options, cause) => {
    expect(rome.readOptions(options, 1).detail).toContain(cause);
  });
});
