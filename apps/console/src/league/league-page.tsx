import type { ReactElement, ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { Page } from '../frame/page';
import { TOURNAMENTS_PATH } from '../tournaments/paths';
import styles from './league.module.css';
import { LEAGUE_PATH, PLAYERS_PATH, profilePath } from './paths';

interface LeaguePageProps {
  readonly title: string;
  readonly children?: ReactNode;
}

const OWN_PROFILE = profilePath('me');

const PARTS = [
  { to: LEAGUE_PATH, label: 'Leaderboards' },
  { to: TOURNAMENTS_PATH, label: 'Tournaments' },
  { to: OWN_PROFILE, label: 'My profile' },
];

/** The frame of every page of the league. */
export function LeaguePage({ title, children }: LeaguePageProps): ReactElement {
  const { pathname } = useLocation();
  const isHere = (to: string): boolean =>
    pathname.startsWith(PLAYERS_PATH) ? to === pathname : pathname.startsWith(to);
  return (
    <Page title={title}>
      <nav aria-label="The league" className={styles.parts}>
        {PARTS.map(({ to, label }) => (
          <Link key={to} to={to} aria-current={isHere(to) ? 'page' : undefined}>
            {label}
          </Link>
        ))}
      </nav>
      {children}
    </Page>
  );
}
