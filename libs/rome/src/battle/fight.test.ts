import { diceFromSeed } from '@annales/engine';
import fc from 'fast-check';
import { soldiersIn } from '../campaign/campaign';
import { ABILITIES, UNIT_CLASSES } from '../content/unit-type';
import { battle, many, unit } from '../testing/battles';
import { armiesAfter, armiesAtStart } from './account';
import { fightBattle } from './fight';
import { oddsOf } from './odds';

const statistic = fc.oneof(
  fc.constant(0),
  fc.nat(30),
  fc.nat(60).map((halves) => halves / 2),
);
const statistics = fc.record({
  class: fc.constantFrom(...UNIT_CLASSES),
  ranged: fc.boolean(),
  soldiers: fc.integer({ min: 1, max: 200 }),
  meleeAttack: statistic,
  missileAttack: statistic,
  charge: statistic,
  armour: statistic,
  shield: statistic,
  defenceSkill: statistic,
  morale: statistic,
  speed: statistic,
  abilities: fc.subarray([...ABILITIES]),
});
const armies = (prefix) =>
  fc.record({
    units: fc
      .array(statistics, { minLength: 1, maxLength: 12 })
      .map((units) => units.map((each, n) => unit(prefix + n, each))),
    lostEagles: fc.nat(8),
    veryHighTax: fc.boolean(),
  });
const battles = fc
  .tuple(armies('a'), armies('d'), fc.constantFrom('basic', 'basic', 'quick'))
  .map((parts) => battle(...parts));

const holdsForAnyBattle = (check) =>
  fc.assert(
    fc.property(battles, fc.nat().map(String), (sides, seed) =>
      check(sides, fightBattle(sides, {}, diceFromSeed(seed)), seed),
    ),
    { seed: 202, numRuns: 150 },
  );
const everyone = ({ attacker, defender }) => [...attacker, ...defender];

describe('in any battle', () => {
  it('no unit heals, goes below zero, or holds part of a soldier', () => {
    holdsForAnyBattle((sides, { events }) => {
      let before = armiesAtStart(sides);
      for (const event of events) {
        const after = armiesAfter(before, event);
        const earlier = everyone(before);
        const sound = ({ soldiers }, index) =>
          Number.isInteger(soldiers) && soldiers >= 0 && soldiers <= earlier[index].soldiers;
        expect(everyone(after).every(sound)).toBe(true);
        before = after;
      }
    });
  });

  it('the fighting ends, within 200 engagements, and a winner is the only army left', () => {
    holdsForAnyBattle((sides, { ending }) => {
      fc.pre(sides.resolver === 'basic');
      const left = ['attacker', 'defender'].filter((side) =>
        ending[side].some(({ fate }) => fate === 'standing'),
      );
      expect(ending.result).toBe(left.length === 1 ? left[0] : 'draw');
      expect(ending.engagements).toBeLessThanOrEqual(200);
      expect(left.length < 2 || ending.engagements === 200).toBe(true);
    });
  });

  it('folding the events gives the armies that the resolver ended with', () => {
    holdsForAnyBattle((sides, { events, ending: { attacker, defender } }) => {
      expect(events.reduce(armiesAfter, armiesAtStart(sides))).toEqual({ attacker, defender });
    });
  });

  it('every figure survives JSON, so none is NaN or infinite', () => {
    holdsForAnyBattle((_sides, { events }) => {
      expect(JSON.parse(JSON.stringify(events))).toEqual(events);
    });
  });

  it('odds come to what recorded battles give on the same dice', () => {
    holdsForAnyBattle((sides, _fought, seed) => {
      const dice = diceFromSeed(seed);
      const endings = [1, 2, 3, 4].map(() => fightBattle(sides, {}, dice).ending);
      const mean = (figure) => endings.reduce((total, ending) => total + figure(ending), 0) / 4;
      const losses = (side) => mean((ending) => soldiersIn(sides[side].units) - soldiersIn(ending[side]));
      const count = (result) => endings.filter((ending) => ending.result === result).length;
      expect(oddsOf(sides, 4, diceFromSeed(seed))).toMatchObject({
        attackerWins: count('attacker'),
        defenderWins: count('defender'),
        draws: count('draw'),
        meanEngagements: mean(({ engagements }) => engagements),
        meanAttackerLosses: losses('attacker'),
        meanDefenderLosses: losses('defender'),
      });
    });
  });
});

describe('odds', () => {
  it('of harmless equals with a 30% chance to break are 9 draws to 21 wins each', () => {
    const harmless = (id) => [unit(id, { meleeAttack: 0, shield: 0 })];
    const odds = oddsOf(battle(harmless('a'), harmless('d')), 20_000, diceFromSeed('even'));
    expect(odds.draws / odds.runs).toBeCloseTo(9 / 51, 1.7);
    expect(odds.attackerWins / odds.runs).toBeCloseTo(21 / 51, 1.7);
    expect(odds.attackerLossSpread).toEqual([20_000, ...Array(19).fill(0)]);
  });

  it('of a quick battle follow the strengths, with the loser’s losses high in the spread', () => {
    const odds = oddsOf(battle(many(3, 'a'), many(1, 'd'), 'quick'), 20_000, diceFromSeed('quick'));
    expect(odds.attackerWins / odds.runs).toBeCloseTo(0.75, 1.7);
    expect(odds.defenderLossSpread.slice(15).reduce((a, b) => a + b) / odds.runs).toBeCloseTo(0.75, 1.7);
  });
});
