import type { SoldierSummary } from '@annales/client';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Button } from '../../../frame/button';
import rows from '../../../frame/rows.module.css';
import { Empty, Loaded, Refusal } from '../../../frame/states';
import { Disclosure } from '../../../inspector/disclosure';
import { arena, soldiersQuery } from '../../queries';
import { moment } from '../../wording';
import type { Open } from '../use-opening';
import styles from './shelf.module.css';
import { Versions } from './versions';

export function SavedSoldiers({ onOpen }: { readonly onOpen: Open }): ReactElement {
  const soldiers = useQuery(soldiersQuery);
  return (
    <Loaded query={soldiers}>
      {(list) =>
        list.length === 0 ? (
          <Empty>Nothing is saved yet. Each save keeps a version that you can go back to.</Empty>
        ) : (
          <ul>
            {list.map((soldier) => (
              <Soldier key={soldier.id} soldier={soldier} onOpen={onOpen} />
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}

function Soldier({
  soldier,
  onOpen,
}: {
  readonly soldier: SoldierSummary;
  readonly onOpen: Open;
}): ReactElement {
  const { id, name, version, savedAt } = soldier;
  const opening = useMutation({
    mutationFn: async (wanted: number) => onOpen((await arena.version(id, wanted)).source, id),
  });
  return (
    <li className={styles.soldier}>
      <div className={rows.row}>
        <div className={rows.words}>
          <bdi className={rows.name}>{name}</bdi>
          <small>
            Version {version} · {moment(savedAt)}
          </small>
        </div>
        <Button size="small" aria-label={`Open ${name}`} onClick={() => opening.mutate(version)}>
          Open
        </Button>
      </div>
      <Refusal>{opening.error?.message}</Refusal>
      <Disclosure summary="Versions, renaming and deleting">
        <Versions soldier={soldier} onOpen={opening.mutate} />
      </Disclosure>
    </li>
  );
}
