import { colourName } from '@annales/territorium';
import type { ReactElement } from 'react';
import castle from '~icons/game-icons/castle';
import fog from '~icons/game-icons/fog';
import help from '~icons/game-icons/help';
import soldier from '~icons/game-icons/swordman';
import { Icon } from '../../frame/icon';
import { MenuAction } from '../../frame/menu';
import { CompanyBar } from '../../online/table/company-bar';
import { GameMenu } from '../../play/game-menu';
import styles from '../../play/top-bar.module.css';
import { ColourEmblem } from '../map';
import { bonusOf, territoryCount, unitCount } from '../phrases';
import { EndTurn } from './end-turn';
import emblemStyles from './orders/orders.module.css';
import type { Reference } from './reference/references';
import { useTable } from './table';

const SETTINGS = { 'letter-keys': 'Letter keys' };

const MENU_ITEMS: readonly (readonly [Reference, string])[] = [
  ['list', 'The board as a list'],
  ['share', 'Share this map'],
];

interface TopBarProps {
  readonly onShowOverview: () => void;
  readonly onOpen: (reference: Reference) => void;
}

export function TopBar({ onShowOverview, onOpen }: TopBarProps): ReactElement {
  const { game, view, side, survey, watching } = useTable();
  const name = side ? colourName(side) : 'Territorium';
  const strength = side && survey.strengthOf(side);
  return (
    <>
      <div className={styles.bar}>
        <div className={styles.side}>
          {side ? (
            <ColourEmblem side={side} size={38} />
          ) : (
            <span className={emblemStyles.emblem}>
              <Icon svg={fog} />
            </span>
          )}
          <h1>
            {name} · turn {view.turn}
          </h1>
          <button type="button" title="Show the news and the players" onClick={onShowOverview}>
            {side ? bonusOf(view.rules, side) : 'Looking on'}
          </button>
        </div>
        <div className={styles.figures}>
          {strength && (
            <>
              <button type="button" title="Show the board as a list" onClick={() => onOpen('list')}>
                <Icon svg={castle} />
                <strong>{territoryCount(strength.territories)}</strong>
              </button>
              <button type="button" title="Show the news and the players" onClick={onShowOverview}>
                <Icon svg={soldier} />
                <strong>{unitCount(strength.units)}</strong>
              </button>
            </>
          )}
          <button type="button" onClick={() => onOpen('rules')}>
            <Icon svg={help} />
            <strong>How to play</strong>
          </button>
        </div>
        <div className={styles.actions}>
          <EndTurn />
          <GameMenu
            gameId={game.id}
            settings={watching ? {} : SETTINGS}
            suggestedName={`${name}, turn ${view.turn}`}
          >
            {MENU_ITEMS.map(([reference, label]) => (
              <MenuAction key={reference} onSelect={() => onOpen(reference)}>
                {label}
              </MenuAction>
            ))}
          </GameMenu>
        </div>
      </div>
      <CompanyBar waitingOn={game.waitingOn} />
    </>
  );
}
