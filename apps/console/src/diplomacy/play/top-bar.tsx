import { centreCount, phaseName } from '@annales/diplomacy';
import { counted } from '@annales/engine';
import { type ReactElement, useState } from 'react';
import { Dialog } from '../../frame/dialog';
import { MenuAction, MenuLink } from '../../frame/menu';
import { Meter } from '../../frame/meter';
import { mySides } from '../../menu/game-digest';
import { CompanyBar } from '../../online/table/company-bar';
import { GameMenu } from '../../play/game-menu';
import { Bar } from '../desk/bar';
import { Emblem, nameIn } from '../map';
import { ordersLeft, taskOf } from '../ordering/tasks';
import { sandboxPath } from '../sandbox/link';
import { Rules } from '../setup/rules';
import { outcomeInWords } from './outcome';
import styles from './play.module.css';
import { ReadyButton } from './ready-button';
import { awaitedInWords } from './standing';
import type { Table } from './table';

interface TopBarProps {
  readonly table: Table;
  readonly onChoosePower: (power: string) => void;
}

function taskInWords(table: Table): string {
  const { view, desk, game } = table;
  if (view.outcome) return outcomeInWords(view);
  const [power] = desk.powers;
  if (power === undefined || !game.waitingOn.includes(power)) return awaitedInWords(table);
  const left = ordersLeft(desk, power);
  return left > 0
    ? `${taskOf(desk.situation, power, left).title}.`
    : 'All is ordered. Press Ready when you are.';
}

export function TopBar({ table, onChoosePower }: TopBarProps): ReactElement {
  const { game, view, power, desk } = table;
  const [readingRules, setReadingRules] = useState(false);
  const mine = mySides(game);
  const name = power === undefined ? 'Diplomacy' : nameIn(view.board, power);
  const date = phaseName(view.position.phase, view.board);
  const switcher = (
    <select
      aria-label="The power in hand"
      value={power}
      onChange={({ target }) => onChoosePower(target.value)}
    >
      {mine.map((side) => (
        <option key={side} value={side}>
          {nameIn(view.board, side)}
        </option>
      ))}
    </select>
  );
  return (
    <>
      <Bar
        emblem={power && <Emblem side={power} size={38} />}
        title={mine.length > 1 ? switcher : name}
        date={view.outcome ? `Ended in ${date}` : date}
        task={taskInWords(table)}
      >
        {power && !view.outcome && (
          <Goal centres={centreCount(view, power)} toWin={view.board.centresToWin} />
        )}
        {desk.powers.map((own) => (
          <ReadyButton key={own} table={table} power={own} />
        ))}
        <GameMenu settings={{}} gameId={game.id} suggestedName={`${name}, ${date}`}>
          <MenuLink to={sandboxPath(view.board, view.position, desk.orders)}>Try in the sandbox</MenuLink>
          <MenuAction onSelect={() => setReadingRules(true)}>How to play</MenuAction>
        </GameMenu>
      </Bar>
      <CompanyBar waitingOn={game.waitingOn} />
      {readingRules && (
        <Dialog title="How to play" size="wide" onClose={() => setReadingRules(false)}>
          <div tabIndex={0}>
            <Rules board={view.board} />
          </div>
        </Dialog>
      )}
    </>
  );
}

function Goal({ centres, toWin }: { readonly centres: number; readonly toWin: number }): ReactElement {
  return (
    <p className={styles.goal}>
      <span>
        <strong>{counted(centres, 'centre')}</strong> · {toWin} to win
      </span>
      <Meter share={centres / toWin} />
    </p>
  );
}
