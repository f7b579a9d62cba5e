import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Button } from '../../frame/button';
import { saveFile } from '../../frame/save-file';
import { Note, Section } from '../../frame/section';
import { Refusal } from '../../frame/states';
import styles from '../../logs/logs.module.css';
import { api } from '../../session/api';

/** Returns the file's name. */
async function download(gameId: string): Promise<string> {
  const name = `diplomacy-${gameId.slice(0, 8)}.json`;
  const json = JSON.stringify(await api.read<unknown>(gameId, 'saved-game'));
  saveFile(new Blob([json], { type: 'application/json' }), name);
  return name;
}

export function SavedGameExport({ gameId }: { readonly gameId: string }): ReactElement {
  const exported = useMutation({ mutationFn: () => download(gameId) });
  return (
    <Section title="Saved game" level={2}>
      <div className={styles.offer}>
        <p>Each phase’s position and orders, in the JSON of the public Diplomacy data sets.</p>
        <Button once disabled={exported.isPending} onClick={() => exported.mutate()}>
          Export as JSON
        </Button>
      </div>
      <div role="status">{exported.data && <Note>Exported as {exported.data}.</Note>}</div>
      <Refusal>{exported.error?.message}</Refusal>
    </Section>
  );
}
