import type { Save } from '@annales/client';
import { DropdownMenu } from 'radix-ui';
import { type ReactElement, useRef, useState } from 'react';
import { Link } from 'react-router';
import { Button } from '../frame/button';
import menu from '../play/game-menu.module.css';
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
      <DropdownMenu.Root modal={false}>
        <DropdownMenu.Trigger asChild>
          <Button ref={trigger} variant="quiet" size="small" aria-label={`More for ${save.name}`}>
            More
          </Button>
        </DropdownMenu.Trigger>
        <DropdownMenu.Content className={menu.menu} align="end" sideOffset={6} collisionPadding={8}>
          <DropdownMenu.Item className={menu.item} asChild>
            <Link to={replayPath(save.gameId, save.version)}>Replay</Link>
          </DropdownMenu.Item>
          {withTree && (
            <DropdownMenu.Item className={menu.item} asChild>
              <Link to={historyPath(save.gameId)}>Branches</Link>
            </DropdownMenu.Item>
          )}
          <DropdownMenu.Item className={menu.item} onSelect={() => setDoing('rename')}>
            Rename
          </DropdownMenu.Item>
          <DropdownMenu.Item className={menu.item} onSelect={() => setDoing('remove')}>
            Remove
          </DropdownMenu.Item>
        </DropdownMenu.Content>
      </DropdownMenu.Root>
      {doing === 'rename' && <RenameDialog save={save} onClose={stop} />}
      {doing === 'remove' && <RemoveDialog save={save} onClose={stop} />}
    </>
  );
}
