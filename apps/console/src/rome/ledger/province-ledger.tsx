import { formatWhole } from '@annales/engine';
import {
  type Content,
  factionName,
  nextRevenue,
  type Province,
  provinceName,
  soldiersIn,
  TAX_LEVELS,
} from '@annales/rome';
import { type ReactElement, useState } from 'react';
import figures from '../../frame/figures.module.css';
import { Segmented } from '../../frame/segmented';
import { useTable } from '../campaign/table';
import { Roundel } from '../heraldry';
import { TAX_NAMES } from '../wording';
import styles from './ledger.module.css';

const SORT_KEYS = {
  Province: (row, content) => provinceName(content, row.id),
  Ruler: (row, content) => factionName(content, row.owner),
  Wealth: (row) => row.wealth,
  Tax: (row) => TAX_LEVELS.indexOf(row.tax),
  Yield: nextRevenue,
  Men: (row) => soldiersIn(row.units),
} satisfies Record<string, (row: Province, content: Content) => string | number>;

type Column = keyof typeof SORT_KEYS;
const COLUMNS = Object.keys(SORT_KEYS) as Column[];
const IN_WORDS: readonly Column[] = ['Province', 'Ruler'];

const SCOPES = [
  { value: 'own', label: 'Yours' },
  { value: 'all', label: 'The whole world' },
] as const;

interface Sorting {
  readonly column: Column;
  readonly descending: boolean;
}

function sorted(rows: readonly Province[], { column, descending }: Sorting, content: Content): Province[] {
  const keyOf = (row: Province): string => String(SORT_KEYS[column](row, content));
  const sign = descending ? -1 : 1;
  return rows.toSorted((a, b) => sign * keyOf(a).localeCompare(keyOf(b), 'en', { numeric: true }));
}

/** Also the board as a list, for those who cannot use the map. */
export function ProvinceLedger(): ReactElement {
  const { campaign, faction } = useTable();
  const [scope, setScope] = useState<'own' | 'all'>('own');
  const [sorting, setSorting] = useState<Sorting>({ column: 'Wealth', descending: true });

  const inScope = ({ owner }: Province): boolean => scope === 'all' || owner === faction;
  const sortBy = (column: Column): void =>
    setSorting({
      column,
      descending: column === sorting.column ? !sorting.descending : !IN_WORDS.includes(column),
    });
  const direction = sorting.descending ? 'descending' : 'ascending';

  return (
    <div className={styles.provinces}>
      <Segmented label="Which provinces" choices={SCOPES} value={scope} onChange={setScope} />
      <div className={figures.scroller}>
        <table className={figures.table} aria-label="Provinces">
          <thead>
            <tr>
              {COLUMNS.map((column) => (
                <th
                  key={column}
                  scope="col"
                  data-words={IN_WORDS.includes(column) || undefined}
                  aria-sort={column === sorting.column ? direction : undefined}
                >
                  <button type="button" onClick={() => sortBy(column)}>
                    {column}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {sorted(Object.values(campaign.provinces).filter(inScope), sorting, campaign.content).map(
              (row) => (
                <Row key={row.id} row={row} />
              ),
            )}
          </tbody>
        </table>
      </div>
    </div>
  );
}

function Row({ row }: { readonly row: Province }): ReactElement {
  const { campaign, place } = useTable();
  return (
    <tr>
      <th scope="row">
        <button type="button" className={styles.province} onClick={() => place.select(row.id)}>
          {provinceName(campaign.content, row.id)}
        </button>
      </th>
      <td data-words>
        <Roundel faction={row.owner} />{' '}
        <span className={styles.owner}>{factionName(campaign.content, row.owner)}</span>
      </td>
      <td>{formatWhole(row.wealth)}</td>
      <td>{TAX_NAMES[row.tax]}</td>
      <td>{formatWhole(nextRevenue(row))}</td>
      <td>{formatWhole(soldiersIn(row.units))}</td>
    </tr>
  );
}
