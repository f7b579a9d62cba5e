import type { GameRating, RatedPlayer } from '@annales/client';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import rows from '../frame/rows.module.css';
import { Note, Section } from '../frame/section';
import { Loaded } from '../frame/states';
import { hasBegun } from '../online/standing';
import { useCompany } from '../online/table/company';
import { Change } from './change';
import styles from './league.module.css';
import { profilePath } from './paths';
import { useGameRating } from './queries';
import { RatingRange } from './rating-range';
import { RESULTS } from './wording';

/** Whether the game on screen is rated, and for whom. */
export function RatingSection({ level }: { readonly level: 2 | 3 }): ReactElement {
  const { game } = useCompany();
  return (
    <Section title="Ratings" level={level}>
      {game.waitingRoom && <RatingRange />}
      <Loaded query={useGameRating(game)}>{(rating) => <Verdict rating={rating} />}</Loaded>
    </Section>
  );
}

function Verdict({ rating: { exclusion, entrants } }: { readonly rating: GameRating }): ReactElement {
  const { game } = useCompany();
  if (exclusion) {
    return (
      <Note>
        {hasBegun(game) ? 'This game is not rated.' : 'As things stand, this game will not be rated.'}{' '}
        {exclusion.detail}
      </Note>
    );
  }
  if (!hasBegun(game))
    return <Note>This game will be rated if every open seat goes to another account.</Note>;
  return (
    <>
      <Note>
        This game is rated. {!game.outcome && 'Leaving counts as losing, and an undo makes it unrated.'}
      </Note>
      <ul>
        {entrants.map((entrant) => (
          <Entrant key={entrant.side} entrant={entrant} />
        ))}
      </ul>
    </>
  );
}

function Entrant({ entrant }: { readonly entrant: RatedPlayer }): ReactElement {
  const { game, kit } = useCompany();
  const { side, playerId, name, rating, change, result } = entrant;
  return (
    <li className={rows.row}>
      <kit.Emblem side={side} size={24} />
      <div className={rows.words}>
        {playerId === null ? (
          'A departed player'
        ) : (
          <Link to={profilePath(playerId, game.game)}>
            <bdi>{name}</bdi>
          </Link>
        )}
      </div>
      {result && RESULTS[result]}
      <span className={styles.after}>
        {change !== null && <Change by={change} />} {rating}
      </span>
    </li>
  );
}
