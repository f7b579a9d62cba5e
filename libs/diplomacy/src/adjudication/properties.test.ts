import { shuffle } from '@annales/engine';
import { provinceOf } from '../board/board';
import { BOARDS } from '../board/boards';
import { Geography } from '../board/geography';
import { Situation } from '../board/situation';
import { checkOrder } from '../orders/check';
import { readOrder } from '../orders/read';
import { orderText } from '../orders/write';
import { tangle } from '../testing/tangle';
import { adjudicate } from './adjudicate';
import { Reasons } from './reasons';

const sorted = (items) => items.map((item) => JSON.stringify(item)).sort();

describe.each(Object.entries(BOARDS))('on the %s map', (name, board) => {
  const geography = Geography.of(board);
  const powers = board.powers.slice(0, 3).map(({ id }) => id);
  const tangles = Array.from({ length: name === 'standard' ? 40 : 15 }, (_, seed) =>
    tangle(board, powers, `tangle ${seed}`),
  );

  it('gives the same board whatever the sequence of orders and of units', () => {
    for (const { dice, situation, orders } of tangles) {
      const units = shuffle(dice, situation.position.units);
      const mixed = Object.fromEntries(
        shuffle(dice, powers).map((power) => [power, shuffle(dice, orders[power])]),
      );
      const { next: one } = adjudicate(situation, orders);
      const { next: other } = adjudicate(new Situation(board, { ...situation.position, units }), mixed);
      expect([sorted(other.units), sorted(other.dislodged)]).toEqual([
        sorted(one.units),
        sorted(one.dislodged),
      ]);
    }
  });

  it('never leaves two units in a province, loses one unaccounted for, or lets a power dislodge itself', () => {
    for (const { situation, orders } of tangles) {
      const { next, results } = adjudicate(situation, orders);
      const beaten = results.filter(({ dislodged }) => dislodged);
      expect(new Set(next.units.map(({ at }) => provinceOf(at))).size).toBe(next.units.length);
      expect(next.units.length + beaten.length).toBe(situation.position.units.length);
      expect(beaten.filter(({ unit, dislodged }) => dislodged.with.power === unit.power)).toEqual([]);
    }
  });

  it('gives figures that bear out each verdict, in whole sentences', () => {
    const verdicts = new Set();
    for (const { situation, orders } of tangles) {
      const { results } = adjudicate(situation, orders);
      const reasons = new Reasons(board, results);
      for (const result of results) {
        const { verdict, clash, dislodged } = result;
        verdicts.add(verdict);
        if (clash) expect(clash.strength > clash.against).toBe(verdict === 'succeeded');
        if (dislodged) expect(dislodged.against).toBeGreaterThan(dislodged.strength);
        expect(reasons.outcome(result)).toMatch(/^[A-Z](?!.*(undefined| {2}| \.)).*\.$/);
      }
    }
    expect([...verdicts]).toEqual(
      expect.arrayContaining(['bounced', 'own-unit', 'cut', 'no-convoy', 'overrun']),
    );
  });

  it('reads back every legal order from its own notation', () => {
    const [{ situation, legal }] = tangles;
    for (const [index, { power }] of situation.position.units.entries()) {
      const read = legal[index].map(
        (order) => readOrder(situation, power, orderText(situation, order)).value,
      );
      expect(read).toEqual(legal[index]);
    }
  });

  it('offers every move, support and convoy that the rules allow', () => {
    const [{ situation, legal }] = tangles;
    const { units } = situation.position;
    for (const [index, { power, at }] of units.slice(0, 6).entries()) {
      const helps = units.flatMap(({ at: from }) =>
        ['support', 'convoy'].flatMap((type) =>
          geography.areas.map(({ id: to }) => ({ type, at, from, to })),
        ),
      );
      const moves = geography.areas.flatMap(({ id, coasts }) =>
        [id, ...coasts].map((to) => ({ type: 'move', at, to })),
      );
      const allowed = [...moves, ...helps].flatMap(
        (order) => checkOrder(situation, power, order).value ?? [],
      );
      expect(sorted(legal[index])).toEqual(expect.arrayContaining(sorted(allowed)));
    }
  });
});
