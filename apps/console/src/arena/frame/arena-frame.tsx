import type { ReactElement } from 'react';
import { Link, NavLink, Outlet, useLocation } from 'react-router';
import coliseum from '~icons/game-icons/coliseum';
import door from '~icons/game-icons/exit-door';
import { useKeptFocus } from '../../frame/focus';
import { Icon } from '../../frame/icon';
import { manualPath } from '../../manual/paths';
import board from '../../play/board.module.css';
import { ARENA_PATH, BATTLES_PATH, CONTEST_PATH, EDITOR_PATH } from '../paths';
import styles from './arena-frame.module.css';

const ROOMS = [
  { to: EDITOR_PATH, label: 'Editor' },
  { to: BATTLES_PATH, label: 'Battles' },
  { to: CONTEST_PATH, label: 'Contest' },
];

/** The bar over every screen of the Arena. */
export function ArenaFrame(): ReactElement {
  const { pathname } = useLocation();
  useKeptFocus();
  return (
    <div className={styles.frame}>
      <header className={`${board.bar} ${styles.bar}`}>
        <Link to={ARENA_PATH} className={styles.name} aria-label="The Arena">
          <Icon svg={coliseum} />
          <span>The Arena</span>
        </Link>
        <nav aria-label="The Arena" className={styles.rooms}>
          {ROOMS.map(({ to, label }) => (
            <NavLink key={to} to={to}>
              {label}
            </NavLink>
          ))}
          <Link to={manualPath('arena')} state={{ back: { to: pathname, label: 'Back to the Arena' } }}>
            Rules
          </Link>
        </nav>
        <Link to="/" className={styles.leave} aria-label="Main menu">
          <Icon svg={door} />
          <span>Main menu</span>
        </Link>
      </header>
      <main className={styles.room} tabIndex={-1}>
        <Outlet />
      </main>
    </div>
  );
}
