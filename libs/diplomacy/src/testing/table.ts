import { adjudicate } from '../adjudication/adjudicate';
import { Reasons } from '../adjudication/reasons';
import { Situation } from '../board/situation';
import { STANDARD_BOARD as BOARD } from '../board/standard';
import { readOrderLists, readPosition, writeUnits } from '../files/notation';

/** Lists by power, each written as one text with commas. */
export type Texts = Record<string, string>;

export function lists(texts: Texts) {
  return Object.fromEntries(Object.entries(texts).map(([power, text]) => [power, text.split(', ')]));
}

export function situation(units: Texts, phase = 'S1901M', centres: Texts = {}) {
  const position = readPosition(BOARD, { phase, units: lists(units), centers: lists(centres) });
  if (!position.ok) throw new Error(position.detail);
  return new Situation(BOARD, position.value);
}

export function played(before: Situation, orders: Texts) {
  const { orders: parsed, unread } = readOrderLists(BOARD, lists(orders)).value;
  if (unread.length > 0) throw new Error(unread.join());
  const { results, next } = adjudicate(before, parsed);
  const resultIn = (at: string) => results.find(({ unit }) => unit.at === at);
  return {
    next,
    resultIn,
    units: Object.values(writeUnits(next.units)).flat().sort(),
    dislodged: Object.fromEntries(
      next.dislodged.map(({ at, retreats }) => [at, retreats.toSorted().join(' ')]),
    ),
    moved: results
      .filter(({ order, verdict }) => order.type === 'move' && verdict === 'succeeded')
      .map(({ unit }) => unit.at),
    why: (at: string, reader?: string) => new Reasons(BOARD, results, reader).outcome(resultIn(at)),
    andThen: (more: Texts) => played(new Situation(BOARD, next), more),
  };
}

/** A movement phase, on a board that holds just the units that are ordered. */
export function fought(orders: Texts, phase?: string, centres?: Texts) {
  const unitsIn = (text: string) => text.replace(/([AF] \S+) [^,]+/g, '$1');
  const units = Object.fromEntries(Object.entries(orders).map(([power, text]) => [power, unitsIn(text)]));
  return played(situation(units, phase, centres), orders);
}
