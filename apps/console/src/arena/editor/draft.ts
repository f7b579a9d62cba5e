import { SOLDIER_SOURCES } from '@annales/arena/editor';
import { remember, useRecalled } from '../../session/storage';

const SOURCE = 'arena.draft.source';
const OPENED = 'arena.draft.opened';
const SOLDIER = 'arena.draft.soldier';

/** The code in the editor. It lives in this browser, and is the template until it is first changed. */
export interface Draft {
  readonly source: string;
  /** The saved soldier to which Save adds a version. */
  readonly soldierId?: string;
  /** Since it was last opened or saved. */
  readonly isChanged: boolean;
}

export function useDraft(): Draft {
  const source = useRecalled(SOURCE) ?? SOLDIER_SOURCES.template;
  const opened = useRecalled(OPENED) ?? SOLDIER_SOURCES.template;
  const soldierId = useRecalled(SOLDIER);
  return { source, soldierId: soldierId === '' ? undefined : soldierId, isChanged: source !== opened };
}

export function writeDraft(source: string): void {
  remember(SOURCE, source);
}

export function markSaved(source: string, soldierId: string): void {
  remember(OPENED, source);
  remember(SOLDIER, soldierId);
}

export function openDraft(text: string, soldierId = ''): void {
  // The editor would do this itself, and the draft would then look changed.
  const source = text.replaceAll(/\r\n?/g, '\n');
  writeDraft(source);
  markSaved(source, soldierId);
}

/** For a draft whose soldier is deleted, and which is then the only copy. */
export function markUnsaved(): void {
  markSaved('', '');
}
