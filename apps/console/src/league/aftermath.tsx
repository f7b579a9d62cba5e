import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useCompany } from '../online/table/company';
import { tournamentPath } from '../tournaments/paths';
import styles from './league.module.css';
import { NewRating } from './new-rating';

/** For a game's closing dialog: what its result means beyond the table. */
export function Aftermath(): ReactElement {
  const { tournamentId } = useCompany().game;
  return (
    <>
      <NewRating />
      {tournamentId && (
        <p className={styles.onward}>
          <Link to={tournamentPath(tournamentId)}>Back to the tournament</Link>
        </p>
      )}
    </>
  );
}
