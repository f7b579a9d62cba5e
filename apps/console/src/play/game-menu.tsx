import { DropdownMenu } from 'radix-ui';
import { type ReactElement, type ReactNode, useRef, useState } from 'react';
import { Link } from 'react-router';
import bars from '~icons/game-icons/hamburger-menu';
import { Button } from '../frame/button';
import { Icon } from '../frame/icon';
import { MY_GAMES_PATH } from '../online/paths';
import { isSpectator } from '../online/standing';
import { useCompany } from '../online/table/company';
import { historyPath, logPath, replayPath } from '../replay/paths';
import { useSetting } from '../session/settings';
import styles from './game-menu.module.css';
import { SaveDialog } from './save-dialog';

interface GameMenuProps {
  readonly gameId: string;
  readonly suggestedName: string;
  /** The label of each setting, by its name. */
  readonly settings: Readonly<Record<string, string>>;
  /** The game's own items. */
  readonly children?: ReactNode;
}

export function GameMenu(props: GameMenuProps): ReactElement {
  const { game, showPlayers } = useCompany();
  const [saving, setSaving] = useState(false);
  const trigger = useRef<HTMLButtonElement>(null);

  function stopSaving(): void {
    setSaving(false);
    // The item that opened the dialog has gone, so focus has nowhere else to return to.
    requestAnimationFrame(() => trigger.current?.focus());
  }

  return (
    <>
      <DropdownMenu.Root modal={false}>
        <DropdownMenu.Trigger asChild>
          <Button ref={trigger} variant="quiet" aria-label="Menu">
            <Icon svg={bars} />
          </Button>
        </DropdownMenu.Trigger>
        <DropdownMenu.Content className={styles.menu} align="end" sideOffset={6}>
          {!isSpectator(game) && (
            <DropdownMenu.Item className={styles.item} onSelect={() => setSaving(true)}>
              Save
            </DropdownMenu.Item>
          )}
          <DropdownMenu.Item className={styles.item} onSelect={() => showPlayers(trigger.current)}>
            Players
          </DropdownMenu.Item>
          <DropdownMenu.Item className={styles.item} asChild>
            <Link to={replayPath(props.gameId)}>Replay</Link>
          </DropdownMenu.Item>
          {!isSpectator(game) && (
            <DropdownMenu.Item className={styles.item} asChild>
              <Link to={historyPath(props.gameId)}>Branches</Link>
            </DropdownMenu.Item>
          )}
          <DropdownMenu.Item className={styles.item} asChild>
            <Link to={logPath(props.gameId)}>Export or verify</Link>
          </DropdownMenu.Item>
          {props.children}
          <DropdownMenu.Item className={styles.item} asChild>
            <Link to={MY_GAMES_PATH}>My games</Link>
          </DropdownMenu.Item>
          <DropdownMenu.Item className={styles.item} asChild>
            <Link to="/">Main menu</Link>
          </DropdownMenu.Item>
          {Object.keys(props.settings).length > 0 && <DropdownMenu.Separator className={styles.rule} />}
          {Object.entries(props.settings).map(([name, label]) => (
            <Setting key={name} name={name} label={label} />
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Root>
      {saving && <SaveDialog {...props} onClose={stopSaving} />}
    </>
  );
}

function Setting({ name, label }: { name: string; label: string }): ReactElement {
  const [on, turn] = useSetting(name);
  return (
    <DropdownMenu.CheckboxItem className={styles.setting} checked={on} onCheckedChange={turn}>
      {label} <strong aria-hidden>{on ? 'On' : 'Off'}</strong>
    </DropdownMenu.CheckboxItem>
  );
}
