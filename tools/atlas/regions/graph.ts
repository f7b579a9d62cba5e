import { reachFrom, type Region } from '@annales/atlas';
import type { Grid } from '../geometry/grid';
import { partingSides } from '../geometry/trace';
import type { Link, Table } from '../table/table';
import { TableError } from '../table/table-error';

function landLinks({ regions }: Table, grown: Grid, shortestBorder: number): Link[] {
  const lengths = new Map<number, number>();
  const links: Link[] = [];
  for (const { left, right } of partingSides(grown)) {
    const one = regions[left];
    const other = regions[right];
    if (!one || !other) continue;
    const pair = left * regions.length + right;
    const length = (lengths.get(pair) ?? 0) + 1;
    lengths.set(pair, length);
    if (length === shortestBorder) links.push([one.id, other.id]);
  }
  return links;
}

/** Joins the regions that share a border, an isthmus or a crossing, and refuses a map in pieces. */
export function graphOf(table: Table, grown: Grid, shortestBorder: number): Region[] {
  const links = [
    ...landLinks(table, grown, shortestBorder),
    ...table.isthmuses,
    ...table.crossings.map(({ link }) => link),
  ];
  const neighboursOf = (id: string): string[] => {
    const ends = links.filter((link) => link.includes(id)).flat();
    return [...new Set(ends)].filter((end) => end !== id).sort();
  };

  const mainland = table.regions
    .map(({ id }) => reachFrom(id, neighboursOf))
    .reduce((largest, piece) => (piece.size > largest.size ? piece : largest));
  const cutOff = table.regions.filter(({ id }) => !mainland.has(id)).map(({ name }) => name);
  if (cutOff.length > 0) throw new TableError(`nothing leads to ${cutOff.join(', ')}. Add a crossing.`);

  return table.regions.map(({ id, name }) => ({ id, name, neighbours: neighboursOf(id) }));
}
