import type { Label, Lettering } from '@annales/atlas';
import type { LonLat } from '../definition';
import type { Row } from './row';
import { readSections } from './sections';
import { TableError } from './table-error';

/** What grows from its anchors: a region, a sea, or a wilderness that gives the regions their outer edge. */
export interface Territory {
  readonly id: string;
  readonly name: string;
  readonly anchors: readonly LonLat[][];
  readonly line: number;
}

export type Link = readonly [string, string];

/** A place that the table gives for something of a region's. */
export interface Site {
  readonly region: string;
  readonly at: LonLat;
  readonly line: number;
}

export interface Table {
  readonly regions: readonly Territory[];
  readonly seas: readonly Territory[];
  readonly wilderness: readonly Territory[];
  readonly isthmuses: readonly Link[];
  readonly straits: readonly LonLat[][];
  readonly bridges: readonly LonLat[][];
  readonly crossings: readonly { link: Link; from: LonLat; via: LonLat; to: LonLat }[];
  readonly lettering: readonly (Omit<Lettering, 'at'> & { at: LonLat })[];
  readonly labels: readonly (Site & Pick<Label, 'side'>)[];
  readonly coasts: readonly (Site & { coast: string })[];
}

const COLUMNS = new Map(
  Object.entries({
    regions: 2,
    seas: 2,
    wilderness: 2,
    isthmuses: 2,
    straits: 2,
    bridges: 2,
    crossings: 3,
    lettering: 6,
    labels: 3,
    coasts: 3,
  }),
);

const NAME_WITH_CODE = /^(.*\S)\s*\((\w+)\)$/;

export function parseTable(text: string): Table {
  const sections = readSections(text, COLUMNS);
  const rows = (section: string): Row[] => sections.get(section) ?? [];
  const regions = rows('regions').map(territoryOf);
  if (regions.length === 0) throw new TableError('the table lists no [regions].');
  const seas = rows('seas').map(territoryOf);
  const inPlay = [...regions, ...seas];
  refuseRepeats(inPlay);
  return {
    regions,
    seas,
    wilderness: rows('wilderness').map(territoryOf),
    isthmuses: rows('isthmuses').map((row) => linkOf(row, regions)),
    straits: rows('straits').map((row) => row.course(1)),
    bridges: rows('bridges').map((row) => row.course(1)),
    crossings: rows('crossings').map((row) => crossingOf(row, regions)),
    lettering: rows('lettering').map(letteringOf),
    labels: rows('labels').map((row) => ({ ...siteOf(row, inPlay), side: sideOf(row) })),
    coasts: rows('coasts').map((row) => ({ ...siteOf(row, regions), coast: row.text(2).toUpperCase() })),
  };
}

function territoryOf(row: Row): Territory {
  const [, name = row.text(0), code] = NAME_WITH_CODE.exec(row.text(0)) ?? [];
  return {
    id: code ?? name.toLowerCase().replace(/\s+/g, '-'),
    name,
    anchors: row.courses(1),
    line: row.line,
  };
}

function refuseRepeats(regions: readonly Territory[]): void {
  const repeat = regions.find((region) => regions.find(({ id }) => id === region.id) !== region);
  if (repeat) throw new TableError(`${repeat.name} is listed twice.`, repeat.line);
}

function isSameName(one: string, other: string): boolean {
  return one.normalize().toLowerCase() === other.normalize().toLowerCase();
}

function idIn(row: Row, column: number, regions: readonly Territory[]): string {
  const region = regions.find(({ name }) => isSameName(name, row.text(column)));
  if (!region) throw row.fault(`there is no region called ${row.text(column)}.`);
  return region.id;
}

function siteOf(row: Row, regions: readonly Territory[]): Site {
  return { region: idIn(row, 0, regions), at: row.point(1), line: row.line };
}

function sideOf(row: Row): Label['side'] {
  const side = row.text(2).toLowerCase();
  if (side === 'below' || side === 'left' || side === 'right') return side;
  throw row.fault(`words go below, left or right, not "${side}".`);
}

function linkOf(row: Row, regions: readonly Territory[]): Link {
  if (isSameName(row.text(0), row.text(1))) throw row.fault(`${row.text(0)} cannot be joined to itself.`);
  return [idIn(row, 0, regions), idIn(row, 1, regions)];
}

function crossingOf(row: Row, regions: readonly Territory[]): Table['crossings'][number] {
  const [from, via, to, extra] = row.course(2);
  if (!from || !via || !to || extra) throw row.fault('a crossing takes three points: shore~midpoint~shore.');
  return { link: linkOf(row, regions), from, via, to };
}

function letteringOf(row: Row): Table['lettering'][number] {
  const kind = row.text(1).toLowerCase();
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
