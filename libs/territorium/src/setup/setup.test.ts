import { diceFromSeed } from '@annales/engine';
import fc from 'fast-check';
import { COLOURS, describeBonus } from '../content/colours';
import { RULES } from '../content/rules';
import { territorium } from '../territorium';
import { ROW } from '../testing/given';
import { dealHomes, hinterlandsOf } from './homes';

function open(sides, options, dice = 'dice') {
  const setup = { sides, options: territorium.readOptions(options, sides.length).value };
  return territorium.start(setup, diceFromSeed(dice)).reduce(territorium.evolve, undefined);
}

const homesOf = ({ seats, holdings }) =>
  seats.map((side) => holdings.findIndex((holding) => holding?.owner === side));

describe('options', () => {
  it.each([
    [{}, { territories: 40, map: null }],
    [
      { territories: ' 500 ', map: ' Old  Coast ' },
      { territories: 500, map: 'old coast' },
    ],
    [
      { territories: 8, map: 1066 },
      { territories: 8, map: '1066' },
    ],
    [
      { territories: null, map: '' },
      { territories: 40, map: null },
    ],
  ])('%j are read as %j', (chosen, value) => {
    expect(territorium.readOptions(chosen, 2)).toEqual({ ok: true, value });
  });

  it.each([
    [{ territories: 7 }, 'from 8 to 500, not 7'],
    [{ territories: 501 }, 'from 8 to 500, not 501'],
    [{ territories: 9.5 }, 'whole number'],
    [{ territories: 'many' }, 'not "many"'],
    [{ map: {} }, 'a word or a number'],
    [{ map: 'a\u0000b' }, 'control characters'],
    [{ map: 'x'.repeat(61) }, '60 characters'],
    [{ size: 9 }, 'no option "size"'],
  ])('%j are refused', (chosen, words) => {
    expect(territorium.readOptions(chosen, 2)).toMatchObject({ detail: expect.stringContaining(words) });
  });

  it('need two players', () => {
    expect(territorium.readOptions({}, 1)).toMatchObject({ code: 'wrong-seat-count' });
  });
});

describe('the start', () => {
  it('gives every side one territory, even with eight on a map of eight', () => {
    const settings = [fc.integer({ min: 2, max: 8 }), fc.integer({ min: 8, max: 60 }), fc.nat()] as const;
    const property = fc.property(...settings, (seats, territories, map) => {
      const war = open(COLOURS.slice(0, seats), { territories, map });
      const owners = war.holdings.flatMap((holding) => holding?.owner ?? []);
      expect(owners.toSorted()).toEqual(war.seats.toSorted());
    });
    fc.assert(property, { seed: 8, numRuns: 40, examples: [[8, 8, 0]] });
  });

  it('gives later seats more units, and a colour its own', () => {
    const war = open(['red', 'orange', 'blue'], {});
    expect(homesOf(war).map((place) => war.holdings[place].units)).toEqual([8, 8 + 3 + 8, 8 + 6]);
  });

  it('takes the map from its seed, and the homes from the dice', () => {
    const wars = ['one', 'two', 'three'].map((dice) => open(['red', 'blue'], { map: 'shared' }, dice));
    expect(new Set(wars.map(({ map }) => JSON.stringify(map))).size).toBe(1);
    expect(new Set(wars.map((war) => homesOf(war).join())).size).toBeGreaterThan(1);
  });

  it('draws a seed that makes the same map again', () => {
    const { map } = open(['red', 'blue'], {});
    expect(open(['red', 'blue'], { map: map.seed }, 'other dice').map).toEqual(map);
  });
});

describe('homes', () => {
  it('share the territories that lie halfway between them', () => {
    expect(hinterlandsOf(ROW, [0, 4])).toEqual([2.5, 5.5]);
  });

  it('leave nobody under two thirds of an even share of the usual map', () => {
    const property = fc.property(fc.integer({ min: 2, max: 4 }), fc.nat(), (seats, seed) => {
      const { map } = open(['red', 'blue'], { map: seed });
      const shares = hinterlandsOf(map, dealHomes(map, seats, diceFromSeed(String(seed))));
      expect(Math.min(...shares)).toBeGreaterThanOrEqual(((2 / 3) * 40) / seats);
    });
    fc.assert(property, { seed: 8, numRuns: 40 });
  });
});

it('gives each colour a bonus of its own, in words', () => {
  const descriptions = COLOURS.map((colour) => describeBonus(RULES.bonuses[colour]).join());
  expect(new Set(descriptions.filter(Boolean)).size).toBe(8);
});
