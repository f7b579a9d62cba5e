import type { Save } from '@annales/client';
import { useMutation, type UseMutationResult, useQueryClient } from '@tanstack/react-query';
import { type ReactElement, useId, useState } from 'react';
import { Button } from '../frame/button';
import { Dialog } from '../frame/dialog';
import { Refusal } from '../frame/states';
import { chronicle } from '../session/chronicle';
import styles from './history.module.css';

interface SaveDialogProps {
  readonly save: Save;
  readonly onClose: () => void;
}

function useChange(change: () => Promise<void>, onDone: () => void): UseMutationResult<void, Error, void> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: change,
    onSuccess: () => queryClient.invalidateQueries({ queryKey: ['saves'] }).then(onDone),
  });
}

export function RenameDialog({ save, onClose }: SaveDialogProps): ReactElement {
  const form = useId();
  const [name, setName] = useState(save.name);
  const rename = useChange(() => chronicle.renameSave(save.id, name.trim() || save.name), onClose);
  const submit = (
    <Button once type="submit" form={form} variant="primary" disabled={rename.isPending}>
      Rename
    </Button>
  );
  return (
    <Dialog title="Rename the save" onClose={onClose} actions={submit}>
      <form
        id={form}
        onSubmit={(event) => {
          event.preventDefault();
          rename.mutate();
        }}
      >
        <label className={styles.field}>
          Name
          <input type="text" value={name} onChange={({ target }) => setName(target.value)} />
        </label>
        <Refusal>{rename.error?.message}</Refusal>
      </form>
    </Dialog>
  );
}

export function RemoveDialog({ save, onClose }: SaveDialogProps): ReactElement {
  const remove = useChange(() => chronicle.removeSave(save.id), onClose);
  const actions = (
    <>
      <Button onClick={onClose}>Keep it</Button>
      <Button once variant="primary" disabled={remove.isPending} onClick={() => remove.mutate()}>
        Remove
      </Button>
    </>
  );
  return (
    <Dialog title="Remove the save?" onClose={onClose} actions={actions}>
      <p className={styles.warning}>
        “<bdi>{save.name}</bdi>” will go. Its game stays, and you can still play from this moment of the
        replay.
      </p>
      <Refusal>{remove.error?.message}</Refusal>
    </Dialog>
  );
}
