import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Button } from '../../frame/button';
import { saveFile } from '../../frame/save-file';
import { Refusal } from '../../frame/states';
import { useAdmin } from '../access/admin-context';
import styles from '../register.module.css';

export function BackupButton(): ReactElement {
  const admin = useAdmin();
  const backup = useMutation({
    mutationFn: async () =>
      saveFile(await admin.backup(), `annales-${new Date().toISOString().slice(0, 10)}.jsonl.gz`),
  });
  return (
    <>
      <div className={styles.row}>
        <Button disabled={backup.isPending} onClick={() => backup.mutate()}>
          Download a backup
        </Button>
        <span role="status">{backup.isPending && 'Copying everything out…'}</span>
      </div>
      <Refusal>{backup.error?.message}</Refusal>
    </>
  );
}
