import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useId, useState } from 'react';
import { Button } from '../frame/button';
import { Dialog } from '../frame/dialog';
import { Refusal } from '../frame/states';
import { api } from '../session/api';
import styles from './save-dialog.module.css';

interface SaveDialogProps {
  readonly gameId: string;
  readonly suggestedName: string;
  readonly onClose: () => void;
}

export function SaveDialog({ gameId, suggestedName, onClose }: SaveDialogProps): ReactElement {
  const form = useId();
  const [name, setName] = useState(suggestedName);
  const save = useMutation({ mutationFn: () => api.save(gameId, name.trim() || suggestedName) });

  if (save.isSuccess) {
    const back = (
      <Button once variant="primary" onClick={onClose}>
        Back to the game
      </Button>
    );
    return (
      <Dialog key="saved" title="Saved" onClose={onClose} actions={back}>
        <p className={styles.saved}>
          “<bdi>{name.trim() || suggestedName}</bdi>” is under Load in the main menu.
        </p>
      </Dialog>
    );
  }

  const submit = (
    <Button once type="submit" form={form} variant="primary" disabled={save.isPending}>
      Save
    </Button>
  );
  return (
    <Dialog title="Save the game" onClose={onClose} actions={submit}>
      <form
        id={form}
        onSubmit={(event) => {
          event.preventDefault();
          save.mutate();
        }}
      >
        <label className={styles.field}>
          Name
          <input type="text" value={name} onChange={({ target }) => setName(target.value)} />
        </label>
        <Refusal>{save.error?.message}</Refusal>
      </form>
    </Dialog>
  );
}
