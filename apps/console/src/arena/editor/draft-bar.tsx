import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Button } from '../../frame/button';
import { saveFile } from '../../frame/save-file';
import { Refusal } from '../../frame/states';
import { FileButton } from '../../logs/file-button';
import { useShortcut } from '../../play/use-shortcut';
import { readAgain } from '../../session/query-client';
import { arena, soldiersQuery } from '../queries';
import { markSaved, useDraft } from './draft';
import styles from './editor.module.css';
import { NameDialog } from './name-dialog';
import { readSource } from './read-source';
import type { Open } from './use-opening';

interface DraftBarProps {
  /** Known once it has passed the check. */
  readonly nameOfClass?: string;
  readonly onOpen: Open;
}

/** Over the code: whose it is, and the ways to keep it. */
export function DraftBar({ nameOfClass = 'Soldier', onOpen }: DraftBarProps): ReactElement {
  const { source, soldierId, isChanged } = useDraft();
  const soldier = useQuery(soldiersQuery).data?.find(({ id }) => id === soldierId);
  const [naming, setNaming] = useState(false);

  async function keep(saving: Promise<{ id: string }>): Promise<void> {
    const { id } = await saving;
    await readAgain(soldiersQuery.queryKey);
    markSaved(source, id);
  }
  const version = useMutation({ mutationFn: (id: string) => keep(arena.saveVersion(id, source)) });
  const file = useMutation({ mutationFn: async (chosen: File) => onOpen(await readSource(chosen)) });
  const save = (): void => (soldier ? version.mutate(soldier.id) : setNaming(true));
  useShortcut({ key: 's', command: true }, save);

  const standing = isChanged
    ? 'Changed since it was saved'
    : `Saved. The latest version is ${soldier?.version ?? 1}`;
  return (
    <div className={styles.bar}>
      <div className={styles.title}>
        <h1>
          <bdi>{soldier?.name ?? 'Your soldier'}</bdi>
        </h1>
        <p role="status">{soldier ? standing : 'A draft, kept in this browser'}</p>
      </div>
      <div className={styles.tools}>
        <FileButton size="small" onFile={file.mutate}>
          Open a file
        </FileButton>
        <Button size="small" onClick={() => saveFile(new Blob([source]), `${nameOfClass}.ts`)}>
          Download
        </Button>
        {soldier && (
          <Button size="small" onClick={() => setNaming(true)}>
            Save as
          </Button>
        )}
        <Button once size="small" disabled={version.isPending} onClick={save}>
          Save
        </Button>
      </div>
      <Refusal>{(version.error ?? file.error)?.message}</Refusal>
      {naming && (
        <NameDialog
          title="Save a new soldier"
          action="Save"
          suggested={nameOfClass}
          onName={(name) => keep(arena.createSoldier({ name, source }))}
          onClose={() => setNaming(false)}
        />
      )}
    </div>
  );
}
