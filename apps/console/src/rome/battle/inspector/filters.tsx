import { BATTLE_SIDES, type HappeningKind } from '@annales/rome';
import type { ReactElement } from 'react';
import { Segmented } from '../../../frame/segmented';
import type { BattleRecord } from '../record';
import type { Filter } from './account';
import styles from './filters.module.css';
import type { Bookmark } from './bookmark';

const KINDS: readonly (readonly [HappeningKind, string])[] = [
  ['strike', 'Casualties'],
  ['closing', 'Closing to melee'],
  ['held', 'Units that held'],
  ['broke', 'Units that broke'],
  ['escaped', 'Escapes'],
  ['caught', 'Caught in flight'],
  ['amok', 'Amok rolls'],
  ['weighing', 'Weighing of armies'],
];

const VIEWS = [
  { value: '', label: 'Account' },
  { value: 'raw', label: 'Raw events' },
];

/** Whatever the URL names that this battle lacks is no filter at all. */
export function filterOf(bookmark: Bookmark, { battle }: BattleRecord): Filter {
  const units = BATTLE_SIDES.flatMap((side) => battle[side].units);
  return {
    unit: units.find(({ id }) => id === bookmark.get('unit'))?.id,
    kind: KINDS.find(([kind]) => kind === bookmark.get('kind'))?.[0],
  };
}

interface FiltersProps {
  readonly record: BattleRecord;
  readonly bookmark: Bookmark;
  /** Those that the battle holds. */
  readonly kinds: ReadonlySet<HappeningKind>;
}

export function Filters({ record, bookmark, kinds }: FiltersProps): ReactElement {
  const filter = filterOf(bookmark, record);
  return (
    <div className={styles.filters}>
      <select
        aria-label="Unit"
        value={filter.unit ?? ''}
        onChange={({ target }) => bookmark.set({ unit: target.value })}
      >
        <option value="">Every unit</option>
        {BATTLE_SIDES.map((side) => (
          <optgroup key={side} label={record.banners[side].name}>
            {record.battle[side].units.map(({ id }) => (
              <option key={id} value={id}>
                {record.labelOf(id)}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      <select
        aria-label="Kind of event"
        value={filter.kind ?? ''}
        onChange={({ target }) => bookmark.set({ kind: target.value })}
      >
        <option value="">Every event</option>
        {KINDS.filter(([kind]) => kinds.has(kind) || kind === filter.kind).map(([kind, name]) => (
          <option key={kind} value={kind}>
            {name}
          </option>
        ))}
      </select>
      <Segmented
        label="View"
        choices={VIEWS}
        value={bookmark.get('view') === 'raw' ? 'raw' : ''}
        onChange={(view) => bookmark.set({ view })}
      />
    </div>
  );
}
