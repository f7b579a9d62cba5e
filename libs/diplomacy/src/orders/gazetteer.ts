import { type Checked, pass, refuse } from '@annales/engine';
import type { Place } from '../board/board';
import type { Area, Geography } from '../board/geography';
import { type Words, wordsOf } from './words';

const USUAL_LONGEST_NAME = 4;
const SHORTEST_ABBREVIATION = 3;
const DIRECTIONS = ['north', 'east', 'south', 'west'];

const known = new WeakMap<Geography, Gazetteer>();

function keyOf(words: readonly string[]): string {
  return words.filter((word) => word !== '-').join(' ');
}

/** Names with the same key cannot be told apart in an order. */
export function keyOfName(name: string): string {
  return keyOf(wordsOf(name));
}

export function isCoastWord(word: string): boolean {
  return /^[nesw]c$/.test(word);
}

/** Knows the ways in which a board's provinces are written. */
export class Gazetteer {
  private readonly byKey = new Map<string, Area>();
  private readonly fullNames: (readonly [string, Area])[];
  private readonly codes: ReadonlySet<string>;
  /** In words, counting each dash. */
  private readonly longestName: number;

  private constructor(geography: Geography) {
    const { areas } = geography;
    this.fullNames = areas.map((area) => [keyOfName(area.name), area]);
    const aliases = areas.flatMap(
      (area) => area.aliases?.map((alias) => [keyOfName(alias), area] as const) ?? [],
    );
    // Codes go in last, so that a province's exact code always wins.
    const codes = areas.map((area) => [area.id.toLowerCase(), area] as const);
    for (const [key, area] of [...aliases, ...this.fullNames, ...codes]) this.byKey.set(key, area);
    this.codes = new Set(codes.map(([code]) => code));
    const names = areas.flatMap((area) => [area.name, ...(area.aliases ?? [])]);
    this.longestName = Math.max(USUAL_LONGEST_NAME, ...names.map((name) => wordsOf(name).length));
  }

  static of(geography: Geography): Gazetteer {
    const gazetteer = known.get(geography) ?? new Gazetteer(geography);
    known.set(geography, gazetteer);
    return gazetteer;
  }

  /** `isKeyword` tells the words that cannot be the clipped end of a name. */
  readPlace(words: Words, isKeyword: (word: string) => boolean): Checked<Place> {
    words.take(['the']);
    const area = this.readArea(words, isKeyword);
    if (!area.ok) return area;
    const { id, name, coasts } = area.value;
    const coast = readCoast(words);
    // On a province with one coast, naming it says nothing.
    if (coast === undefined || coasts.length === 0) return pass(id);
    const place = coasts.find((candidate) => candidate === `${id}/${coast}`);
    return place
      ? pass(place)
      : refuse('unknown-place', `${name} has no such coast. Choose from: ${coasts.join(', ')}.`);
  }

  private readArea(words: Words, isKeyword: (word: string) => boolean): Checked<Area> {
    const { rest } = words;
    const [first] = rest;
    if (first === undefined || first === '-') return refuse('unreadable-order', 'A province is missing.');
    const longest = this.opensWithCode(rest) ? 1 : this.longestName;
    for (let length = Math.min(longest, rest.length); length > 0; length--) {
      const run = rest.slice(0, length);
      const last = run.at(-1) ?? '';
      const [area, ...others] = length > 1 && isKeyword(last) ? [] : this.matching(keyOf(run));
      if (!area) continue;
      words.skip(length);
      if (others.length === 0) return pass(area);
      const choices = [area, ...others].map(({ id, name }) => `${name} (${id})`).join(', ');
      return refuse('ambiguous-order', `"${run.join(' ')}" could be: ${choices}.`);
    }
    return refuse('unknown-place', `There is no province "${first}".`);
  }

  /** `NEW - YOR` and `NEW/SC` go by their codes, even on a board with a New York or a New Scotland. */
  private opensWithCode([first = '', second = '', third = '']: readonly string[]): boolean {
    return this.codes.has(first) && (isCoastWord(second) || (second === '-' && this.codes.has(third)));
  }

  private matching(key: string): Area[] {
    const exact = this.byKey.get(key);
    if (exact) return [exact];
    if (key.length < SHORTEST_ABBREVIATION) return [];
    return this.fullNames.filter(([name]) => name.startsWith(key)).map(([, area]) => area);
  }
}

/** "nc", or "north coast". */
function readCoast(words: Words): string | undefined {
  const [first = '', second] = words.rest;
  const isSpelt = DIRECTIONS.includes(first) && second === 'coast';
  if (!isSpelt && !isCoastWord(first)) return undefined;
  words.skip(isSpelt ? 2 : 1);
  return `${first.charAt(0).toUpperCase()}C`;
}
