import { useState } from 'react';
import type { WarMapProps } from '../map';
import type { Ordering } from './orders/use-ordering';
import { useTable } from './table';

/** The map opens on the realm, and later moves only to show where the selected territory can march. */
export function useFocus({ selected, targets, march }: Ordering, covered: number): WarMapProps['focus'] {
  const { side, survey } = useTable();
  const [hasSelected, setHasSelected] = useState(false);
  if (selected && !hasSelected) setHasSelected(true);

  if (!hasSelected) {
    const realm = survey.own.flatMap((id) => [id, ...survey.neighboursOf(id)]);
    return {
      key: `${side ?? 'all'}/${covered}`,
      territories: realm.length > 0 ? realm : survey.ids.filter((id) => survey.ownerOf(id)),
    };
  }
  if (march) return { key: `${march.from}/${march.to}/${covered}`, territories: [march.from, march.to] };
  const choices = selected && targets.size > 0 ? [selected, ...targets.keys()] : [];
  return { key: `${selected ?? ''}/${covered}`, territories: choices };
}
