import type { Lettering } from '@annales/atlas';
import type { LonLat } from '../definition';
import type { Row } from './row';
import { readSections } from './sections';
import { TableError } from './table-error';

/** Land that grows from its anchors: a region, or a wilderness that gives the regions their outer edge. */
export interface Territory {
  readonly id: string;
  readonly name: string;
  readonly anchors: readonly LonLat[][];
  readonly line: number;
}

export type Link = readonly [string, string];

export interface Table {
  readonly regions: readonly Territory[];
  readonly wilderness: readonly Territory[];
  readonly isthmuses: readonly Link[];
  readonly straits: readonly LonLat[][];
  readonly crossings: readonly { link: Link; from: LonLat; via: LonLat; to: LonLat }[];
  readonly lettering: readonly (Omit<Lettering, 'at'> & { at: LonLat })[];
}

const COLUMNS = new Map(
  Object.entries({ regions: 2, wilderness: 2, isthmuses: 2, straits: 2, crossings: 3, lettering: 6 }),
);

export function parseTable(text: string): Table {
  const sections = readSections(text, COLUMNS);
  const rows = (section: string): Row[] => sections.get(section) ?? [];
  const regions = rows('regions').map(territoryOf);
  checkRegions(regions);
  return {
    regions,
    wilderness: rows('wilderness').map(territoryOf),
    isthmuses: rows('isthmuses').map((row) => linkOf(row, regions)),
    straits: rows('straits').map((row) => row.course(1)),
    crossings: rows('crossings').map((row) => crossingOf(row, regions)),
    lettering: rows('lettering').map(letteringOf),
  };
}

function territoryOf(row: Row): Territory {
  const name = row.text(0);
  return { id: name.toLowerCase().replace(/\s+/g, '-'), name, anchors: row.courses(1), line: row.line };
}

function checkRegions(regions: readonly Territory[]): void {
  if (regions.length === 0) throw new TableError('the table lists no [regions].');
  const repeat = regions.find((region) => regions.find(({ id }) => id === region.id) !== region);
  if (repeat) throw new TableError(`${repeat.name} is listed twice.`, repeat.line);
}

function linkOf(row: Row, regions: readonly Territory[]): Link {
  const idOf = (name: string): string => {
    const region = regions.find((candidate) => candidate.name === name);
    if (!region) throw row.fault(`there is no region called ${name}.`);
    return region.id;
  };
  if (row.text(0) === row.text(1)) throw row.fault(`${row.text(0)} cannot be joined to itself.`);
  return [idOf(row.text(0)), idOf(row.text(1))];
}

function crossingOf(row: Row, regions: readonly Territory[]): Table['crossings'][number] {
  const [from, via, to, extra] = row.course(2);
  if (!from || !via || !to || extra) throw row.fault('a crossing takes three points: shore~midpoint~shore.');
  return { link: linkOf(row, regions), from, via, to };
}

function letteringOf(row: Row): Table['lettering'][number] {
  const kind = row.text(1);
  if (kind !== 'sea' && kind !== 'land') throw row.fault(`lettering is for sea or land, not "${kind}".`);
  return {
    words: row.text(0),
    kind,
    size: row.number(2),
    angle: row.number(3),
    curve: row.number(4),
    at: row.point(5),
  };
}
