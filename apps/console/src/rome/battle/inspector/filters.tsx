import { BATTLE_SIDES } from '@annales/rome';
import type { ReactElement } from 'react';
import { Button } from '../../../frame/button';
import { Segmented } from '../../../frame/segmented';
import { Empty } from '../../../frame/states';
import type { BattleRecord } from '../record';
import type { Filter } from './account';
import styles from './filters.module.css';
import type { Bookmark } from './bookmark';

/** What may have happened in a battle, each with its name in the list. */
export type Kinds<Kind extends string> = readonly (readonly [Kind, string])[];

const VIEWS = [
  { value: '', label: 'Account' },
  { value: 'raw', label: 'Raw events' },
];

/** Whatever the URL names that this battle lacks is no filter at all. */
export function filterOf<Kind extends string>(
  bookmark: Bookmark,
  { battle }: BattleRecord,
  kinds: Kinds<Kind>,
): Filter<Kind> {
  const units = BATTLE_SIDES.flatMap((side) => battle[side].units);
  return {
    unit: units.find(({ id }) => id === bookmark.get('unit'))?.id,
    kind: kinds.find(([kind]) => kind === bookmark.get('kind'))?.[0],
  };
}

interface FiltersProps {
  readonly record: BattleRecord;
  readonly bookmark: Bookmark;
  readonly filter: Filter<string>;
  /** What the armies are made of. */
  readonly noun: 'Unit' | 'Squad';
  readonly kinds: Kinds<string>;
}

export function Filters({ record, bookmark, filter, noun, kinds }: FiltersProps): ReactElement {
  return (
    <div className={styles.filters}>
      <select
        aria-label={noun}
        value={filter.unit ?? ''}
        onChange={({ target }) => bookmark.set({ unit: target.value })}
      >
        <option value="">Every {noun.toLowerCase()}</option>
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
        {kinds.map(([kind, name]) => (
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

export function NothingFound({ bookmark }: { readonly bookmark: Bookmark }): ReactElement {
  return (
    <Empty>
      Nothing of the kind happened in this battle.
      <Button onClick={() => bookmark.set({ unit: '', kind: '' })}>Show everything</Button>
    </Empty>
  );
}
