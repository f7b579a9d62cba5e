import { myBoardIn, type Tournament } from '@annales/client';
import type { ReactElement } from 'react';
import laurels from '~icons/game-icons/laurels-trophy';
import { ButtonLink } from '../frame/button';
import { Icon } from '../frame/icon';
import { isolated } from '../online/wording';
import { gamePath } from '../replay/paths';
import styles from './tournament.module.css';

/** Who has won, or else where the reader stands. */
export function Prospects({ tournament }: { readonly tournament: Tournament }): ReactElement {
  const { champion } = tournament;
  const board = myBoardIn(tournament);
  const playing = board?.winner === null ? board.gameId : null;
  return (
    <div className={styles.prospects}>
      {champion !== null && <Icon svg={laurels} />}
      <p role="status">{prospectsIn(tournament)}</p>
      {playing && (
        <ButtonLink variant="primary" to={gamePath(playing)}>
          Play your board
        </ButtonLink>
      )}
    </div>
  );
}

function prospectsIn(tournament: Tournament): string {
  const { champion, entrants, boards } = tournament;
  if (champion !== null) {
    const isMine = entrants.some(({ mine, seed }) => mine && seed === boards.at(-1)?.winner);
    return isMine ? 'You have won the tournament.' : `${isolated(champion)} has won the tournament.`;
  }
  const board = myBoardIn(tournament);
  if (!board) return 'The tournament is under way.';
  if (board.winner !== null) return 'You are out, but can watch any board.';
  return board.gameId ? 'Your board is under way.' : 'You are through, and wait for your rivals.';
}
