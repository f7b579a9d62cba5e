import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useCompany } from '../online/table/company';
import { Change } from './change';
import styles from './league.module.css';
import { profilePath } from './paths';
import { useGameRating } from './queries';

/** What the game on screen did to the player's rating. Nothing, until a rated game of theirs is over. */
export function NewRating(): ReactElement | null {
  const { game } = useCompany();
  const own = useGameRating(game).data?.entrants.find(({ mine }) => mine);
  if (typeof own?.change !== 'number') return null;
  return (
    <p role="status" className={styles.newRating}>
      This game took <Link to={profilePath('me', game.game)}>your rating</Link> to {own.rating} (
      <Change by={own.change} />)
    </p>
  );
}
