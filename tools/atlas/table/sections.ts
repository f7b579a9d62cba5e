import { Row } from './row';
import { TableError } from './table-error';

/** Sorts the rows of a table under their [section]. `columns` says how many cells each section's rows have. */
export function readSections(text: string, columns: ReadonlyMap<string, number>): Map<string, Row[]> {
  const sections = new Map([...columns.keys()].map((name): [string, Row[]] => [name, []]));
  let section = '';
  for (const [index, raw] of text.split(/\r\n?|\n/).entries()) {
    // Trimming also drops a byte order mark.
    const content = raw.trim();
    const line = index + 1;
    if (content === '' || content.startsWith('#')) continue;

    const heading = /^\[(.*)\]$/.exec(content)?.[1]?.trim().toLowerCase();
    if (heading !== undefined) {
      const known = [...columns.keys()].join(', ');
      if (!columns.has(heading)) throw new TableError(`there is no section ${content}. Use ${known}.`, line);
      section = heading;
      continue;
    }

    const rows = sections.get(section);
    if (!rows) throw new TableError('this row comes before any [section].', line);
    const cells = content.split('|').map((cell) => cell.trim());
    if (cells.length !== columns.get(section)) {
      throw new TableError(`[${section}] takes ${columns.get(section)} columns, not ${cells.length}.`, line);
    }
    rows.push(new Row(line, cells));
  }
  return sections;
}
