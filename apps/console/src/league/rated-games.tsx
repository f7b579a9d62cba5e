import type { RatedGame } from '@annales/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useId } from 'react';
import { ButtonLink } from '../frame/button';
import rows from '../frame/rows.module.css';
import { Loaded } from '../frame/states';
import type { SeatKit } from '../game-entry';
import { useSeatKit } from '../online/seats/use-seat-kit';
import { replayPath } from '../replay/paths';
import { league } from '../session/api';
import { Change } from './change';
import styles from './league.module.css';
import { profilePath } from './paths';
import { RESULTS } from './wording';

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });

interface RatedGamesProps {
  readonly playerId: string;
  readonly game: string;
  readonly before: string | undefined;
}

export function RatedGames({ playerId, game, before }: RatedGamesProps): ReactElement {
  const kit = useSeatKit(game);
  const query = useQuery({
    queryKey: ['league', 'games', playerId, game, before],
    queryFn: () => league.ratedGames(playerId, game, before),
  });
  return (
    <Loaded query={query}>
      {({ games, next }) => (
        <>
          <ul>
            {games.map((rated, place) => (
              <Row key={place} kit={kit} rated={rated} />
            ))}
          </ul>
          <div className={rows.buttons}>
            {before && (
              <ButtonLink size="small" to={profilePath(playerId, game)}>
                Latest
              </ButtonLink>
            )}
            {next && (
              <ButtonLink size="small" to={profilePath(playerId, game, next)}>
                Earlier
              </ButtonLink>
            )}
          </div>
        </>
      )}
    </Loaded>
  );
}

function Row({ kit, rated }: { readonly kit: SeatKit; readonly rated: RatedGame }): ReactElement {
  const { gameId, side, players, result, change, rating, endedAt } = rated;
  const id = useId();
  return (
    <li className={rows.row}>
      <kit.Emblem side={side} size={28} />
      <div id={id} className={rows.words}>
        <span>
          <strong>{RESULTS[result]}</strong> as {kit.sideName(side)}
        </span>
        <small>
          {DAY.format(new Date(endedAt))} · {players} players
        </small>
      </div>
      <span className={styles.after}>
        <Change by={change} /> {rating}
      </span>
      <span className={styles.way}>
        {gameId === null ? (
          'Private'
        ) : (
          <ButtonLink size="small" to={replayPath(gameId, 1)} aria-describedby={id}>
            Replay
          </ButtonLink>
        )}
      </span>
    </li>
  );
}
