import { diceFromSeed } from '@annales/engine';
import { scriptedDice } from '@annales/engine/testing';
import { pointsOf, RECRUIT } from '../squads/soldier';
import { duel } from './duel';
import { rangesOf } from './ranges';
import { Man } from './troops';

function man(condition = {}, statistics = {}) {
  const swordsman = { attack: 2, defence: 2, range: 1, power: 1, movement: 1, ...statistics };
  const soldier = new Man({ number: 1, ...RECRUIT, ...condition }, 0, swordsman);
  soldier.reset();
  return soldier;
}

const captain = (statistics = {}) => man({ rank: 4 }, statistics);
const corporal = (condition = {}) => man({ rank: 1, ...condition });

// Against a total of 9, these fall at 0, just under 4, just over 4, just under 6.5 and at 6.5003.
const ROLLS = {
  first: 0,
  lastOfStriker: 444_444,
  firstOfTarget: 444_445,
  lastOfTarget: 722_222,
  both: 722_223,
};
const [SHAKEN, STEADY] = [0, 1];
const [LEAST_TIRED, MOST_TIRED] = [0, 5];

describe('a duel', () => {
  it.each([
    [0, 100, 2],
    [1, 100, 2.5],
    [4, 100, 4],
    [7, 100, 5.5],
    [4, 50, 2],
    [7, 0, 0],
  ])('gives rank %i at %i%% endurance %d points from a statistic of 2', (rank, endurance, points) => {
    expect(pointsOf(2, { ...RECRUIT, rank, endurance })).toBe(points);
  });

  it('divides 9 into 4, 2.5 and 2.5 for a captain against a corporal', () => {
    expect(rangesOf(4, 2.5)).toEqual({ striker: 4, target: 2.5, both: 2.5, total: 9 });
  });

  it('comes out 4, 2.5 and 2.5 times in 9 on real dice', () => {
    const dice = diceFromSeed('three chances');
    const counts = { striker: 0, target: 0, both: 0 };
    for (let run = 0; run < 45_000; run++) counts[duel('clash', captain(), corporal(), dice)[3]]++;
    expect(counts.striker / 45_000).toBeCloseTo(4 / 9, 2);
    expect(counts.target / 45_000).toBeCloseTo(2.5 / 9, 2);
    expect(counts.both / 45_000).toBeCloseTo(2.5 / 9, 2);
  });

  it.each([
    [ROLLS.first, 7, 6],
    [ROLLS.lastOfStriker, 7, 6],
    [ROLLS.firstOfTarget, 6, 7],
    [ROLLS.lastOfTarget, 6, 7],
    [ROLLS.both, 6, 6],
  ])('on a roll of %i leaves the two with %i and %i health', (roll, strikerHealth, targetHealth) => {
    const [striker, target] = [captain(), corporal()];
    duel('clash', striker, target, scriptedDice({ picks: [roll, 1, 1, 1, 1] }));
    expect([striker.health, target.health]).toEqual([strikerHealth, targetHealth]);
  });

  it("sets the striker's Attack against the target's Defence", () => {
    const [striker, target] = [man({}, { attack: 8, defence: 1 }), man({}, { attack: 8, defence: 1 })];
    // 8, 1 and 1: a roll of 7.9 in 10 is still the striker's.
    expect(duel('clash', striker, target, scriptedDice({ picks: [790_000, 1, 1, 1] }))[3]).toBe('striker');
  });

  it.each([
    [0.24, 4],
    [0.25, 5],
  ])('with a Power of 2.25 and a roll of %d leaves %i health', (fraction, health) => {
    const target = corporal();
    const dice = scriptedDice({ fractions: [fraction], picks: [ROLLS.first, 1, 1, 1, 1, 1] });
    duel('clash', captain({ power: 2.25 }), target, dice);
    expect(target.health).toBe(health);
  });

  it('tests morale once for each point lost, and tires each man by 5 to 10', () => {
    const [striker, target] = [captain({ power: 3 }), corporal()];
    const picks = [ROLLS.first, LEAST_TIRED, SHAKEN, STEADY, SHAKEN, MOST_TIRED];
    expect(duel('clash', striker, target, scriptedDice({ picks })).slice(4)).toEqual([
      [0, 0, 5],
      [3, 50, 10],
    ]);
    expect([striker.endurance, target.endurance, target.morale]).toEqual([95, 90, 50]);
  });

  it.each([
    ['in hospital', { health: 3 }, STEADY, { health: 1, morale: 100 }],
    ['dead', { health: 2 }, STEADY, { health: 0, morale: 100 }],
    ['a deserter', { morale: 25 }, SHAKEN, { health: 5, morale: 0 }],
  ])('can leave a man %s, and out of the fight', (_fate, before, nerve, after) => {
    const target = corporal(before);
    duel('clash', captain({ power: 2 }), target, scriptedDice({ picks: [ROLLS.first, 0, nerve, nerve, 0] }));
    expect(target).toMatchObject(after);
    expect(target.isFighting).toBe(false);
  });

  it.each([
    [ROLLS.first, 6],
    [ROLLS.firstOfTarget, 7],
    [ROLLS.both, 6],
  ])('as a shot with a roll of %i cannot hurt the shooter', (roll, targetHealth) => {
    const [shooter, target] = [captain(), corporal()];
    duel('volley', shooter, target, scriptedDice({ picks: [roll, LEAST_TIRED, STEADY] }));
    expect([shooter.health, shooter.endurance]).toEqual([7, 95]);
    expect([target.health, target.endurance]).toEqual([targetHealth, 100]);
  });

  it('is not fought between two men who are spent', () => {
    expect(duel('clash', man({ endurance: 0 }), man({ endurance: 0 }), scriptedDice())).toBeUndefined();
  });
});
