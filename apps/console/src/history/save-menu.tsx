import type { Save } from '@annales/client';
import { type ReactElement, useRef, useState } from 'react';
import { Menu, MenuAction, MenuLink } from '../frame/menu';
import { historyPath, replayPath } from '../replay/paths';
import { RemoveDialog, RenameDialog } from './save-dialogs';

interface SaveMenuProps {
  readonly save: Save;
  /** Offers the tree that the save belongs to. */
  readonly withTree?: boolean;
}

export function SaveMenu({ save, withTree }: SaveMenuProps): ReactElement {
  const [doing, setDoing] = useState<'rename' | 'remove'>();
  const trigger = useRef<HTMLButtonElement>(null);

  function stop(): void {
    setDoing(undefined);
    // The item that opened the dialog has gone, so focus has nowhere else to return to.
    requestAnimationFrame(() => trigger.current?.focus());
  }

  return (
    <>
      <Menu button={{ ref: trigger, size: 'small', 'aria-label': `More for ${save.name}`, children: 'More' }}>
        <MenuLink to={replayPath(save.gameId, save.version)}>Replay</MenuLink>
        {withTree && <MenuLink to={historyPath(save.gameId)}>Branches</MenuLink>}
        <MenuAction onSelect={() => setDoing('rename')}>Rename</MenuAction>
        <MenuAction onSelect={() => setDoing('remove')}>Remove</MenuAction>
      </Menu>
      {doing === 'rename' && <RenameDialog save={save} onClose={stop} />}
      {doing === 'remove' && <RemoveDialog save={save} onClose={stop} />}
    </>
  );
}
