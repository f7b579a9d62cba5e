import type { ReactElement } from 'react';
import back from '~icons/game-icons/anticlockwise-rotation';
import { Tool } from './toolbar';
import { useShortcut } from './use-shortcut';

interface UndoToolProps {
  /** Left out while there is nothing to undo. */
  readonly onUndo?: () => void;
  /** Why there may be nothing, in the game's own terms. */
  readonly obstacle: string;
}

export function UndoTool({ onUndo, obstacle }: UndoToolProps): ReactElement {
  useShortcut({ key: 'z', command: true }, onUndo);
  return (
    <Tool
      icon={back}
      title="Ctrl+Z"
      aria-keyshortcuts="Control+Z Meta+Z"
      obstacle={onUndo ? undefined : obstacle}
      onClick={onUndo}
    >
      Undo
    </Tool>
  );
}
