import { type Checked, pass, refuse } from '@annales/engine';
import type { Board, Unit } from '../board/board';
import { Geography } from '../board/geography';
import { isPhase, kindOf, yearOf } from '../board/phase';
import type { Dislodged, Position } from '../board/situation';
import { Gazetteer, keyOfName } from '../orders/gazetteer';
import type { Order, Orders } from '../orders/order';
import { parseOrder } from '../orders/parse';
import { Words, wordsOf } from '../orders/words';
import { unitText } from '../orders/write';

// Positions and orders as files have them: lists of texts, by power, such as {"FRANCE": ["A PAR"]}.

export type Lists = Readonly<Record<string, readonly string[] | null>>;

export interface WrittenPosition {
  readonly phase: string;
  readonly units: Lists;
  readonly centers: Lists;
  /** For a retreat phase: where each dislodged unit may go. */
  readonly retreats?: Readonly<Record<string, Readonly<Record<string, readonly string[]>>>>;
}

class NotationFault extends Error {}

export function readPosition(board: Board, written: WrittenPosition): Checked<Position> {
  return caught(() => {
    const geography = Geography.of(board);
    const phase = written.phase.trim().toUpperCase();
    if (!isPhase(phase))
      throw new NotationFault(`"${written.phase}" is not a phase, such as S1901M, F1901R or W1901A.`);
    if (yearOf(phase) < board.firstYear)
      throw new NotationFault(`The calendar begins in ${board.firstYear}.`);
    const units = entriesOf(board, written.units).map(([power, text]) => unitOf(geography, power, text));
    const dislodged = kindOf(phase) === 'retreat' ? dislodgedOf(geography, written.retreats ?? {}) : [];
    const centres = entriesOf(board, written.centers).map(
      ([power, text]) => [centreOf(geography, text), power] as const,
    );
    for (const group of [units, dislodged])
      requireDistinct(
        geography,
        group.map(({ at }) => at),
        'Two units stand in',
      );
    requireDistinct(
      geography,
      centres.map(([id]) => id),
      'Two owners are given for',
    );
    requireOpenRetreats(geography, units, dislodged);
    return { phase, units, dislodged, centres: Object.fromEntries(centres) };
  });
}

export function writePosition({ phase, units, centres, dislodged }: Position): Required<WrittenPosition> {
  const centers = byPower(Object.entries(centres).map(([id, power]) => [power, id]));
  const retreats: Record<string, Record<string, readonly string[]>> = {};
  for (const { power, kind, at, retreats: places } of dislodged) {
    (retreats[power.toUpperCase()] ??= {})[unitText(kind, at)] = places.toSorted();
  }
  return { phase, units: writeUnits(units), centers, retreats };
}

export function writeUnits(units: readonly Unit[]): Record<string, string[]> {
  return byPower(units.map(({ power, kind, at }) => [power, unitText(kind, at)]));
}

/** An order that cannot be read is left out, and named in `unread`. */
export function readOrderLists(board: Board, lists: Lists): Checked<{ orders: Orders; unread: string[] }> {
  return caught(() => {
    const orders: Record<string, Order[]> = {};
    const unread: string[] = [];
    for (const [power, text] of entriesOf(board, lists)) {
      const parsed = parseOrder(Geography.of(board), text);
      if (parsed.ok) (orders[power] ??= []).push(parsed.value);
      else unread.push(`"${text}": ${parsed.detail}`);
    }
    return { orders, unread };
  });
}

/** Sorted, and without the powers that have nothing. */
function byPower(entries: readonly (readonly [power: string, text: string])[]): Record<string, string[]> {
  const lists: Record<string, string[]> = {};
  const sorted = entries.toSorted((a, b) => (a.join(' ') < b.join(' ') ? -1 : 1));
  for (const [power, text] of sorted) (lists[power.toUpperCase()] ??= []).push(text);
  return lists;
}

function entriesOf(board: Board, lists: Lists): (readonly [power: string, text: string])[] {
  return Object.entries(lists).flatMap(([name, texts]) =>
    (texts ?? []).map((text) => [powerOf(board, name), text] as const),
  );
}

function powerOf({ powers }: Board, name: string): string {
  const power =
    powers.find(({ id }) => id === name.trim().toLowerCase()) ??
    powers.find((each) => keyOfName(each.name) === keyOfName(name));
  if (power) return power.id;
  throw new NotationFault(
    `There is no power "${name}". Choose from: ${powers.map(({ id }) => id.toUpperCase()).join(', ')}.`,
  );
}

function placeOf(geography: Geography, text: string, words = new Words(wordsOf(text))): string {
  const place = Gazetteer.of(geography).readPlace(words, () => false);
  if (place.ok && words.rest.length === 0) return place.value;
  throw new NotationFault(`"${text}": ${place.ok ? 'Name one province.' : place.detail}`);
}

function unitOf(geography: Geography, power: string, text: string): Unit {
  const words = new Words(wordsOf(text));
  const isArmy = words.take(['a', 'army']);
  if (!isArmy && !words.take(['f', 'fleet']))
    throw new NotationFault(`"${text}" is not a unit, such as "A PAR".`);
  const unit = { power, kind: isArmy ? 'army' : 'fleet', at: placeOf(geography, text, words) } as const;
  if (geography.canStand(unit)) return unit;
  const { coasts } = geography.area(unit.at);
  const remedy = !isArmy && coasts.length > 0 ? ` Name its coast: ${coasts.join(' or ')}.` : '';
  throw new NotationFault(`"${text}": such a unit cannot stand there.${remedy}`);
}

function centreOf(geography: Geography, text: string): string {
  const { id, name, centre } = geography.area(placeOf(geography, text));
  if (!centre) throw new NotationFault(`${name} is not a supply centre.`);
  return id;
}

function dislodgedOf(geography: Geography, retreats: NonNullable<WrittenPosition['retreats']>): Dislodged[] {
  const all = Object.entries(retreats).flatMap(([name, units]) =>
    Object.entries(units).map(([text, places]) => ({
      ...unitOf(geography, powerOf(geography.board, name), text),
      retreats: places.map((place) => placeOf(geography, place)),
    })),
  );
  return all.filter((unit) => unit.retreats.length > 0);
}

function requireOpenRetreats(
  geography: Geography,
  units: readonly Unit[],
  dislodged: readonly Dislodged[],
): void {
  const occupied = units.map(({ at }) => geography.area(at));
  for (const unit of dislodged) {
    const shut = unit.retreats.find(
      (to) => !geography.stepsOf(unit).includes(to) || occupied.includes(geography.area(to)),
    );
    if (shut)
      throw new NotationFault(`${unitText(unit.kind, unit.at)} cannot retreat to ${geography.nameOf(shut)}.`);
  }
}

function requireDistinct(geography: Geography, places: readonly string[], complaint: string): void {
  const areas = places.map((place) => geography.area(place));
  const repeated = areas.find((area, index) => areas.indexOf(area) !== index);
  if (repeated) throw new NotationFault(`${complaint} ${repeated.name}.`);
}

function caught<Value>(read: () => Value): Checked<Value> {
  try {
    return pass(read());
  } catch (error) {
    if (error instanceof NotationFault) return refuse('bad-position', error.message);
    throw error;
  }
}
