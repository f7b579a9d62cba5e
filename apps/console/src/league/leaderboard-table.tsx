import type { LeaderboardRow, Ordering } from '@annales/client';
import { formatWhole } from '@annales/engine';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import figures from '../frame/figures.module.css';
import styles from './league.module.css';
import { profilePath } from './paths';
import { leagueName, percentage } from './wording';

export const ORDERINGS: readonly { readonly value: Ordering; readonly label: string }[] = [
  { value: 'rating', label: 'Rating' },
  { value: 'games', label: 'Games' },
  { value: 'wins', label: 'Wins' },
  { value: 'winRate', label: 'Win rate' },
];

interface LeaderboardTableProps {
  readonly game: string;
  readonly by: Ordering;
  readonly rows: readonly LeaderboardRow[];
}

export function LeaderboardTable({ game, by, rows }: LeaderboardTableProps): ReactElement {
  return (
    <table className={clsx(figures.table, styles.table)} aria-label={`${leagueName(game)} leaderboard`}>
      <thead>
        <tr>
          <th scope="col" className={styles.rank}>
            Rank
          </th>
          <th scope="col" data-words>
            Player
          </th>
          {ORDERINGS.map(({ value, label }) => (
            <th key={value} scope="col" aria-sort={value === by ? 'descending' : undefined}>
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.playerId} className={clsx(row.mine && styles.mine)}>
            <td>{formatWhole(row.rank)}</td>
            <th scope="row" data-words className={styles.player}>
              <Link to={profilePath(row.playerId, game)}>
                <bdi>{row.name}</bdi>
              </Link>
              {row.mine && ' (you)'}
            </th>
            {ORDERINGS.map(({ value }) => (
              <td key={value} className={clsx(value === by && styles.sorted)}>
                {value === 'winRate' ? percentage(row.winRate) : row[value]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
