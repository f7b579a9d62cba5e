import { type ReactElement, type ReactNode, useRef, useState } from 'react';
import { Menu, MenuAction, MenuLink, MenuRule, MenuSwitch } from '../frame/menu';
import { manualPath } from '../manual/paths';
import { MY_GAMES_PATH } from '../online/paths';
import { isSpectator } from '../online/standing';
import { useCompany } from '../online/table/company';
import { GAMES } from '../registry';
import { gamePath, historyPath, logPath, replayPath } from '../replay/paths';
import { useSetting } from '../session/settings';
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
  const ruleBook = GAMES.get(game.game)?.ruleBook;
  const back = { to: gamePath(game.id), label: 'Back to the game' };

  function stopSaving(): void {
    setSaving(false);
    // The item that opened the dialog has gone, so focus has nowhere else to return to.
    requestAnimationFrame(() => trigger.current?.focus());
  }

  return (
    <>
      <Menu button={{ ref: trigger }}>
        {!isSpectator(game) && <MenuAction onSelect={() => setSaving(true)}>Save</MenuAction>}
        <MenuAction onSelect={() => showPlayers(trigger.current)}>Players</MenuAction>
        <MenuLink to={replayPath(props.gameId)}>Replay</MenuLink>
        {!isSpectator(game) && <MenuLink to={historyPath(props.gameId)}>Branches</MenuLink>}
        <MenuLink to={logPath(props.gameId)}>Export or verify</MenuLink>
        {props.children}
        {ruleBook && (
          <MenuLink to={manualPath(ruleBook[0].page)} state={{ back }}>
            Rule book
          </MenuLink>
        )}
        <MenuLink to={MY_GAMES_PATH}>My games</MenuLink>
        <MenuLink to="/">Main menu</MenuLink>
        {Object.keys(props.settings).length > 0 && <MenuRule />}
        {Object.entries(props.settings).map(([name, label]) => (
          <Setting key={name} name={name} label={label} />
        ))}
      </Menu>
      {saving && <SaveDialog {...props} onClose={stopSaving} />}
    </>
  );
}

function Setting({ name, label }: { name: string; label: string }): ReactElement {
  const [on, turn] = useSetting(name);
  return <MenuSwitch label={label} on={on} onChange={turn} />;
}
