import { type ReactElement, useState } from 'react';
import { ConfirmDialog } from '../../frame/confirm-dialog';
import { openDraft, useDraft } from './draft';

export type Open = (source: string, soldierId?: string) => void;

/** Replaces the draft, asking first if work would be lost. The question is to be rendered. */
export function useOpening(): [open: Open, question: ReactElement | undefined] {
  const { isChanged } = useDraft();
  const [wanted, setWanted] = useState<Parameters<Open>>();
  const question = wanted && (
    <ConfirmDialog
      title="Replace your draft?"
      action="Replace it"
      onConfirm={() => Promise.resolve().then(() => openDraft(...wanted))}
      onClose={() => setWanted(undefined)}
    >
      The code in the editor has changes that are not saved.
    </ConfirmDialog>
  );
  return [(...opened) => (isChanged ? setWanted(opened) : openDraft(...opened)), question];
}
