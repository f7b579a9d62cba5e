import type { Entrant } from '@annales/client';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import laurels from '~icons/game-icons/laurels';
import figures from '../../frame/figures.module.css';
import { Icon } from '../../frame/icon';
import rows from '../../frame/rows.module.css';
import { Empty } from '../../frame/states';
import { moment } from '../wording';
import styles from './contest.module.css';
import { stepRatio, tellScore } from './wording';

export function Winners({ winners }: { readonly winners: readonly Entrant[] }): ReactElement {
  if (winners.length === 0) return <Empty>Nobody has beaten Smart yet.</Empty>;
  return (
    <ul className={styles.winners} tabIndex={0} aria-label="Winners">
      {winners.map(({ id, name, author, againstSmart, submittedAt }) => (
        <li key={id} className={rows.row}>
          <span className={styles.laurels}>
            <Icon svg={laurels} />
          </span>
          <div className={rows.words}>
            <span className={rows.name}>
              <bdi>{author}</bdi>, with <bdi>{name}</bdi>
            </span>
            <small>
              {moment(submittedAt)}
              {againstSmart && ` · ${tellScore(againstSmart)}`}
            </small>
          </div>
        </li>
      ))}
    </ul>
  );
}

export function Ladder({ ladder }: { readonly ladder: readonly Entrant[] }): ReactElement {
  if (ladder.length === 0) return <Empty>The first entry takes the top rung.</Empty>;
  return (
    <table className={clsx(figures.table, styles.ladder)}>
      <thead>
        <tr>
          <th scope="col">Rank</th>
          <th scope="col" data-words>
            Entry
          </th>
          <th scope="col">Beat Smart</th>
          <th scope="col">Steps</th>
        </tr>
      </thead>
      <tbody>
        {ladder.map(({ id, rank, name, author, mine, againstSmart: score }) => (
          <tr key={id} className={clsx(mine && styles.mine)}>
            <td>{rank}</td>
            <th scope="row" data-words>
              <bdi>{name}</bdi>
              <small>
                <bdi>{author}</bdi>
                {mine && ' (you)'}
              </small>
            </th>
            <td>{score && `${score.wins} of ${score.wins + score.losses + score.draws}`}</td>
            <td>{score && stepRatio(score)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
