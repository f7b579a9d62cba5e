import type { SoldierSummary } from '@annales/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Button } from '../../../frame/button';
import { ConfirmDialog } from '../../../frame/confirm-dialog';
import rows from '../../../frame/rows.module.css';
import { Loaded } from '../../../frame/states';
import { queryClient, readAgain } from '../../../session/query-client';
import { arena, soldiersQuery } from '../../queries';
import { moment } from '../../wording';
import { markUnsaved, useDraft } from '../draft';
import { NameDialog } from '../name-dialog';
import styles from './shelf.module.css';

interface VersionsProps {
  readonly soldier: SoldierSummary;
  readonly onOpen: (version: number) => void;
}

export function Versions({ soldier: { id, name }, onOpen }: VersionsProps): ReactElement {
  const queryKey = [...soldiersQuery.queryKey, id];
  const detail = useQuery({ queryKey, queryFn: () => arena.soldier(id) });
  const { soldierId } = useDraft();
  const [renaming, setRenaming] = useState(false);
  const [doomed, setDoomed] = useState<number | 'all'>();

  async function remove(version: number | 'all'): Promise<void> {
    await (version === 'all' ? arena.deleteSoldier(id) : arena.deleteVersion(id, version));
    if (version === 'all' && soldierId === id) markUnsaved();
    await queryClient.invalidateQueries({ queryKey: soldiersQuery.queryKey, exact: version === 'all' });
  }

  return (
    <div className={styles.versions}>
      <Loaded query={detail}>
        {({ versions }) => (
          <ul>
            {versions.map(({ version, savedAt }) => (
              <li key={version}>
                <span>
                  <strong>v{version}</strong> {moment(savedAt)}
                </span>
                <Button
                  variant="quiet"
                  size="small"
                  aria-label={`Open version ${version}`}
                  onClick={() => onOpen(version)}
                >
                  Open
                </Button>
                {versions.length > 1 && (
                  <Button
                    variant="quiet"
                    size="small"
                    aria-label={`Delete version ${version}`}
                    onClick={() => setDoomed(version)}
                  >
                    Delete
                  </Button>
                )}
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      <div className={rows.buttons}>
        <Button size="small" onClick={() => setRenaming(true)}>
          Rename
        </Button>
        <Button size="small" onClick={() => setDoomed('all')}>
          Delete the soldier
        </Button>
      </div>
      {renaming && (
        <NameDialog
          title="Rename the soldier"
          action="Rename"
          suggested={name}
          onName={(chosen) => arena.renameSoldier(id, chosen).then(() => readAgain(soldiersQuery.queryKey))}
          onClose={() => setRenaming(false)}
        />
      )}
      {doomed !== undefined && (
        <ConfirmDialog
          title="Delete for good?"
          action="Delete"
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          {doomed === 'all' ? 'Every version' : `Version ${doomed}`} of “<bdi>{name}</bdi>” will be gone. The
          code in the editor stays.
        </ConfirmDialog>
      )}
    </div>
  );
}
