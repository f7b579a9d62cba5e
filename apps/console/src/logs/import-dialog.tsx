import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { useNavigate } from 'react-router';
import { Button } from '../frame/button';
import { Dialog } from '../frame/dialog';
import { Note } from '../frame/section';
import { Refusal } from '../frame/states';
import { gamePath } from '../replay/paths';
import styles from './logs.module.css';
import { Progress } from './progress';
import { importLog } from './upload';

interface ImportDialogProps {
  readonly file: File;
  readonly onClose: () => void;
}

/** Imports a file for as long as it is open, and then goes to the game. */
export function ImportDialog({ file, onClose }: ImportDialogProps): ReactElement {
  const navigate = useNavigate();
  const [sent, setSent] = useState(0);
  const [error, setError] = useState<Error>();
  const open = useEffectEvent(async (gameId: string) => {
    await navigate(gamePath(gameId));
    onClose();
  });

  useEffect(() => {
    const closing = new AbortController();
    const { signal } = closing;
    importLog(file, { onProgress: setSent, signal }).then(
      ({ id }) => open(id),
      (failure: unknown) => {
        if (!signal.aborted && failure instanceof Error) setError(failure);
      },
    );
    return () => closing.abort();
  }, [file]);

  return (
    <Dialog
      title={error ? 'Not imported' : 'Importing'}
      onClose={onClose}
      actions={<Button onClick={onClose}>{error ? 'Dismiss' : 'Cancel'}</Button>}
    >
      <bdi className={styles.file}>{file.name}</bdi>
      {error ? (
        <div className={styles.cause}>
          <Refusal>{error.message}</Refusal>
          <Note>
            Nothing was changed. A game’s log is a .jsonl file, made by Export in its menu. A saved game is a
            .json file.
          </Note>
        </div>
      ) : sent < 1 ? (
        <Progress label="Sending the file…" share={sent} />
      ) : (
        <Progress label="Checking every event…" />
      )}
    </Dialog>
  );
}
