import { escapeIdentifier } from 'pg';
import type { EntityManager } from 'typeorm';
import { hasRows, type Table } from './catalogue';
import { BadBackup, type Content, type Row, type Sequence, type TableHeading } from './format';

const CHARACTERS_PER_INSERT = 1_000_000;

/** Puts a backup's contents into the tables that its migrations made. */
export class Loader {
  readonly rows: Record<string, number> = {};
  /** Tables that shared the database that was backed up, and that Annales has no migration for. */
  readonly skipped: string[] = [];
  private filling?: TableHeading & { readonly insert: string };
  private waiting: Row[] = [];
  private characters = 0;

  constructor(
    private readonly manager: EntityManager,
    private readonly tables: readonly Table[],
    private readonly sequences: readonly string[],
  ) {}

  async add(content: Content): Promise<void> {
    if (Array.isArray(content)) return this.addRow(content);
    await this.flush();
    return 'table' in content ? this.begin(content) : this.setSequence(content);
  }

  async flush(): Promise<void> {
    const { filling, waiting } = this;
    if (!filling || waiting.length === 0) return;
    const columns = filling.columns.map((_, index) => waiting.map((row) => row[index]));
    await this.manager.query(filling.insert, columns);
    this.rows[filling.table] = (this.rows[filling.table] ?? 0) + waiting.length;
    this.waiting = [];
    this.characters = 0;
  }

  private async begin(heading: TableHeading): Promise<void> {
    const table = this.tables.find(({ name }) => name === heading.table);
    this.filling = table && { ...heading, insert: insertInto(table, heading.columns) };
    if (!table) {
      this.skipped.push(heading.table);
      return;
    }
    this.rows[table.name] = 0;
    // The backup has its own copy of any rows that a migration puts in.
    if (await hasRows(this.manager, table.name))
      await this.manager.query(`DELETE FROM ${escapeIdentifier(table.name)}`);
  }

  private async addRow(row: Row): Promise<void> {
    if (!this.filling) return;
    this.waiting.push(row);
    for (const value of row) this.characters += 1 + (value?.length ?? 0);
    if (this.characters > CHARACTERS_PER_INSERT) await this.flush();
  }

  private async setSequence({ sequence, value, called }: Sequence): Promise<void> {
    if (!this.sequences.includes(sequence)) return;
    await this.manager.query('SELECT setval($1::regclass, $2::bigint, $3)', [
      escapeIdentifier(sequence),
      value,
      called,
    ]);
  }
}

function insertInto(table: Table, columns: readonly string[]): string {
  const values = columns.map((column, index) => {
    const type = Object.hasOwn(table.columns, column) ? table.columns[column] : undefined;
    if (!type) throw new BadBackup(`Annales has no column "${column}" in its table "${table.name}".`);
    return `c${index}::${type}`;
  });
  const arrays = columns.map((_, index) => `$${index + 1}::text[]`);
  const names = columns.map((_, index) => `c${index}`);
  return `INSERT INTO ${escapeIdentifier(table.name)} (${columns.map(escapeIdentifier).join(', ')})
    OVERRIDING SYSTEM VALUE SELECT ${values.join(', ')} FROM unnest(${arrays.join(', ')}) AS given (${names.join(', ')})`;
}
