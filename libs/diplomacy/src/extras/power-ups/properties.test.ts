import { pick, shuffle } from '@annales/engine';
import { adjudicate } from '../../adjudication/adjudicate';
import { Reasons } from '../../adjudication/reasons';
import { provinceOf } from '../../board/board';
import { BOARDS } from '../../board/boards';
import { Situation } from '../../board/situation';
import { tangle } from '../../testing/tangle';
import { adjudicatePlays } from './adjudicate';
import { legalPowerUps } from './check';
import { POWER_UP_KINDS } from './power-up';
import { powerUpOutcome } from './words';

const SENTENCE = /^[A-Z](?!.*(undefined| {2}| \.)).*\.$/;
const sorted = (items) => items.map((item) => JSON.stringify(item)).sort();

describe.each(Object.entries(BOARDS))('with power-ups on the %s map', (id, board) => {
  const powers = board.powers.map((power) => power.id);
  const tangles = Array.from({ length: 20 }, (_, seed) => {
    const { dice, situation, orders } = tangle(board, powers, `${id} ${seed}`);
    const playsOf = (power) =>
      POWER_UP_KINDS.map((kind) => legalPowerUps(situation, power, orders[power], kind))
        .filter((choices) => choices.length > 0)
        .map((choices) => pick(dice, choices));
    const plays = Object.fromEntries(powers.map((power) => [power, playsOf(power)]));
    return { dice, situation, orders, plays, ...adjudicatePlays(situation, orders, plays) };
  });

  it('gives the same board whatever the sequence of orders, units and power-ups', () => {
    for (const { dice, situation, orders, plays, next, spent } of tangles) {
      const mixed = (lists) =>
        Object.fromEntries(shuffle(dice, powers).map((power) => [power, shuffle(dice, lists[power])]));
      const units = shuffle(dice, situation.position.units);
      const other = adjudicatePlays(
        new Situation(board, { ...situation.position, units }),
        mixed(orders),
        mixed(plays),
      );
      expect([other.next.units, other.next.dislodged, other.spent].map(sorted)).toEqual(
        [next.units, next.dislodged, spent].map(sorted),
      );
    }
  });

  it('never leaves two units in a province, loses one unaccounted for, or lets a power dislodge itself', () => {
    for (const { situation, next, results } of tangles) {
      const beaten = results.filter(({ dislodged }) => dislodged);
      const occupied = new Set(next.units.map(({ at }) => provinceOf(at)));
      expect(occupied.size).toBe(next.units.length);
      expect(next.units.length + beaten.length).toBe(situation.position.units.length);
      expect(beaten.filter(({ unit, dislodged }) => dislodged.with.power === unit.power)).toEqual([]);
      expect(next.units.filter((unit) => !situation.geography.canStand(unit))).toEqual([]);
      expect(
        next.dislodged.flatMap(({ retreats }) => retreats).filter((to) => occupied.has(provinceOf(to))),
      ).toEqual([]);
    }
  });

  it('lets no other power move, march or retreat into a sanctuary', () => {
    for (const { next, spent } of tangles) {
      const visits = [
        ...next.units,
        ...next.dislodged.flatMap(({ power, retreats }) => retreats.map((at) => ({ power, at }))),
      ];
      for (const { power, powerUp } of spent.filter((play) => play.powerUp.kind === 'sanctuary'))
        expect(
          visits.filter((visit) => provinceOf(visit.at) === powerUp.at && visit.power !== power),
        ).toEqual([]);
    }
  });

  it('gives figures that bear out each verdict, in whole sentences', () => {
    for (const { results, spent } of tangles) {
      const reasons = new Reasons(board, results);
      for (const result of results) {
        const { verdict, clash, dislodged } = result;
        if (clash) expect(clash.strength > clash.against).toBe(verdict === 'succeeded');
        if (dislodged) expect(dislodged.against).toBeGreaterThan(dislodged.strength);
        expect(reasons.outcome(result)).toMatch(SENTENCE);
      }
      for (const result of spent) expect(powerUpOutcome(board, result)).toMatch(SENTENCE);
    }
    expect(tangles.flatMap(({ spent }) => spent.map(({ verdict }) => verdict))).toEqual(
      expect.arrayContaining(['marched', 'occupied', 'repelled', 'committed']),
    );
  });

  it('is the standard game while none is played', () => {
    for (const { situation, orders } of tangles)
      expect(adjudicatePlays(situation, orders, {})).toStrictEqual(adjudicate(situation, orders));
  });
});
